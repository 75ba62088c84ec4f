import { useCan, useHost } from '@agent-panel/remote-kit';
import type { FileKind } from '@agent-panel/validation/import';
import { Segmented } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Without a kind, the file is of properties. */
export function KindSwitch({ kind }: { kind?: FileKind }): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  const importsDeals = useCan('set-commission');
  return (
    <div>
      <Segmented
        aria-label={t('What the file holds')}
        value={kind ?? ''}
        options={[
          { value: '', label: t('Properties') },
          { value: 'leads', label: t('Leads') },
          { value: 'owners', label: t('Owners') },
          ...(importsDeals ? [{ value: 'deals', label: t('Deals') }] : []),
        ]}
        onChange={(next) => navigation.setParams({ import: next || undefined })}
      />
    </div>
  );
}
