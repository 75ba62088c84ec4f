import { useHost } from '@agent-panel/remote-kit';
import { PageHeader } from '@agent-panel/ui/core';
import type { FileKind } from '@agent-panel/validation/import';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { ImportWizard } from '../wizard/import-wizard';
import { KindSwitch } from '../wizard/kind-switch';
import { KIND_WORDS } from './kind-words';
import { LeadImportHistory } from './lead-import-history';
import { LeadReview } from './lead-review';

export function LeadImportView({ kind }: { kind: FileKind }): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();

  return (
    <>
      <PageHeader title={t(KIND_WORDS[kind].title)} description={t(KIND_WORDS[kind].description)} />
      <div className={styles.stack}>
        <KindSwitch kind={kind} />
        <ImportWizard
          key={kind}
          hint={t(KIND_WORDS[kind].hint)}
          accept={kind === 'leads' ? '.csv,.xlsx,.vcf,text/csv' : '.csv,.xlsx,text/csv'}
          // The menu's Bulk Upload is for properties, unless a file of leads is in hand.
          onHideWithoutFile={() => navigation.setParams({ import: undefined }, { replace: true })}
          review={(file, clear) => <LeadReview kind={kind} file={file} onClear={clear} />}
        />
        <LeadImportHistory />
      </div>
    </>
  );
}
