import { useAction } from '@agent-panel/ui/core';
import type { Placement } from '@agent-panel/validation/portals';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReplaceAdvertMutation } from '../portals-api';
import styles from '../portals.module.css';

export function ReplaceButton({
  listingId,
  changes,
}: { listingId: number } & Pick<Placement, 'changes'>): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [replaceAdvert] = useReplaceAdvertMutation();

  const content = (
    <dl className={styles.changes} tabIndex={0}>
      {changes.map(({ label, before, after }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className={styles.quiet}>
            {t('At the portal:')} <bdi>{before || t('nothing')}</bdi>
          </dd>
          <dd>
            {t('From here:')} <bdi>{after || t('nothing')}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
  const replace = (): Promise<boolean> =>
    act(() => replaceAdvert(listingId), {
      ask: { title: t("Replace the portal's advert?"), content, okText: t('Replace') },
      success: t('It will be sent once it is ready'),
    });

  return (
    <Button size="small" onClick={replace}>
      {t('See What Would Change')}
    </Button>
  );
}
