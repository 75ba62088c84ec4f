import { useHost, useOnHide } from '@agent-panel/remote-kit';
import { PageHeader } from '@agent-panel/ui/core';
import { importFileFault } from '@agent-panel/validation/import';
import { CloseOutlined, CloudUploadOutlined, FileTextOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { DropZone } from '../drop-zone';
import { ListItem } from '../list-item';
import { SectionCard } from '../section-card';
import { useFileSize } from '../use-file-size';
import { LeadImportHistory } from './lead-import-history';
import { LeadReview } from './lead-review';

export function LeadImportView(): ReactNode {
  const { t } = useTranslation();
  const fileSize = useFileSize();
  const { navigation } = useHost();
  const [file, setFile] = useState<File>();
  const fault = file && importFileFault(file);
  // The menu's Bulk Upload is for properties, unless a file of leads is in hand.
  useOnHide(() => !file && navigation.setParams({ import: undefined }, { replace: true }));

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
        <SectionCard title={t('Upload a File')}>
          {file && !fault ? (
            <>
              <ul className={styles.list}>
                <ListItem
                  picture={<FileTextOutlined />}
                  title={file.name}
                  detail={fileSize(file.size)}
                >
                  <Button icon={<CloseOutlined aria-hidden />} onClick={() => setFile(undefined)}>
                    {t('Remove File')}
                  </Button>
                </ListItem>
              </ul>
              <LeadReview file={file} />
            </>
          ) : (
            <DropZone
              icon={<CloudUploadOutlined aria-hidden />}
              label={t('Drop a CSV or Excel file here, or choose one')}
              hint={t('Each row needs a name, and a phone number or an email. Up to 10MB.')}
              accept=".csv,.xlsx,text/csv"
              onFiles={([chosen]) => setFile(chosen)}
            />
          )}
          {fault && <Alert type="error" showIcon title={t(fault)} />}
        </SectionCard>
        <LeadImportHistory />
      </div>
    </>
  );
}
