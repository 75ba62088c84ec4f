import { useCan, useHost } from '@agent-panel/remote-kit';
import { lazyComponent, PageHeader } from '@agent-panel/ui/core';
import { FILE_KINDS } from '@agent-panel/validation/import';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './bulk-upload.module.css';
import { ExportButtons } from './export-buttons';
import { Guidelines } from './guidelines';
import { ListingImportHistory } from './import/listing-import-history';
import { ImportCard } from './import/import-card';
import { MediaTool } from './media/media-tool';
import { PhotosCard } from './photos/photos-card';
import { TemplateDownloads } from './template-downloads';
import { KindSwitch } from './wizard/kind-switch';

const LeadImportView = lazyComponent(
  async () => (await import('./leads/lead-import-view')).LeadImportView,
);

export function BulkUploadView(): ReactNode {
  const { t } = useTranslation();
  // A manager who is no agent imports for the members, and has no listings or media of its own.
  const isAgent = useCan('sell');
  const { params } = useHost().navigation;
  const kind = FILE_KINDS.find((each) => each === params['import']);
  if (kind) return <LeadImportView kind={kind} />;
  return (
    <>
      <PageHeader
        title={t('Bulk Upload Properties')}
        description={t(
          'Bring in a whole portfolio from a spreadsheet. You see every row before it is saved.',
        )}
      >
        {isAgent && <ExportButtons />}
      </PageHeader>
      <div className={styles.stack}>
        <KindSwitch />
        <ImportCard />
        <div className={styles.columns}>
          <div className={styles.stack}>
            <TemplateDownloads />
            {isAgent && <MediaTool />}
            <PhotosCard />
            <ListingImportHistory />
          </div>
          <Guidelines />
        </div>
      </div>
    </>
  );
}
