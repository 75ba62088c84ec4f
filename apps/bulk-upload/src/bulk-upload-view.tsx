import { PageHeader } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './bulk-upload.module.css';
import { ExportButtons } from './export-buttons';
import { Guidelines } from './guidelines';
import { ImportHistory } from './import-history';
import { ImportCard } from './import/import-card';
import { MediaTool } from './media/media-tool';
import { PhotosCard } from './photos/photos-card';
import { TemplateDownloads } from './template-downloads';

export function BulkUploadView(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PageHeader
        title={t('Bulk Upload Properties')}
        description={t(
          'Bring in a whole portfolio from a spreadsheet. You see every row before it is saved.',
        )}
      >
        <ExportButtons />
      </PageHeader>
      <div className={styles.stack}>
        <ImportCard />
        <div className={styles.columns}>
          <div className={styles.stack}>
            <TemplateDownloads />
            <MediaTool />
            <PhotosCard />
            <ImportHistory />
          </div>
          <Guidelines />
        </div>
      </div>
    </>
  );
}
