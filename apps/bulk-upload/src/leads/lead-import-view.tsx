import { useHost } from '@agent-panel/remote-kit';
import { PageHeader } from '@agent-panel/ui/core';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { ImportWizard } from '../wizard/import-wizard';
import { LeadImportHistory } from './lead-import-history';
import { LeadReview } from './lead-review';

export function LeadImportView(): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();

  return (
    <>
      <PageHeader
        title={t('Import Leads')}
        description={t(
          'Bring in your leads from a CRM or a spreadsheet. Nobody is notified of them.',
        )}
      >
        <Button onClick={() => navigation.setParams({ import: undefined })}>
          {t('Import Properties')}
        </Button>
      </PageHeader>
      <div className={styles.stack}>
        <ImportWizard
          hint={t('Each row needs a name, and a phone number or an email. Up to 10MB.')}
          accept=".csv,.xlsx,text/csv"
          // The menu's Bulk Upload is for properties, unless a file of leads is in hand.
          onHideWithoutFile={() => navigation.setParams({ import: undefined }, { replace: true })}
          review={(file, clear) => <LeadReview file={file} onClear={clear} />}
        />
        <LeadImportHistory />
      </div>
    </>
  );
}
