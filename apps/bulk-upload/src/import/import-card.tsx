import { useHost } from '@agent-panel/remote-kit';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { ImportWizard } from '../wizard/import-wizard';
import { ListingFile } from './listing-file';
import { PortalFetch } from './portal-fetch';
import { useImportUpload } from './use-import-upload';

export function ImportCard(): ReactNode {
  const { t } = useTranslation();
  const upload = useImportUpload();
  const isFromPortal = useHost().navigation.params['from'] === 'property-finder';
  return (
    <ImportWizard
      hint={t(
        'Our template, a portal export or your own sheet, up to 10MB. Or a Property Finder, Bayut, PropSpace or Goyzer XML feed, up to 30MB.',
      )}
      accept=".csv,.xlsx,.xml,text/csv"
      source={(choose) => isFromPortal && <PortalFetch onFile={choose} />}
      footer={
        <div className={styles.actions}>
          <Button type="primary" onClick={() => upload.send(null)}>
            {t('Upload Properties')}
          </Button>
        </div>
      }
      review={(file, clear) => <ListingFile file={file} upload={upload} onClear={clear} />}
    />
  );
}
