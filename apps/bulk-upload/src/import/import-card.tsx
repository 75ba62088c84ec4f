import { useOnHide } from '@agent-panel/remote-kit';
import { importFileFault } from '@agent-panel/validation/import';
import { CloudUploadOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { DropZone } from '../drop-zone';
import { SectionCard } from '../section-card';
import { ChosenFile } from './chosen-file';
import { useImportUpload } from './use-import-upload';

export function ImportCard(): ReactNode {
  const { t } = useTranslation();
  const upload = useImportUpload();
  const [file, setFile] = useState<File>();
  const [fault, setFault] = useState<string | null>(null);
  const clear = useCallback(() => setFile(undefined), []);
  useOnHide(() => setFault(null));

  function choose([chosen]: File[]): void {
    const refusal = chosen ? importFileFault(chosen) : null;
    setFault(refusal);
    if (!refusal) setFile(chosen);
  }

  return (
    <SectionCard title={t('Upload a File')}>
      {file ? (
        <ChosenFile file={file} upload={upload} onClear={clear} />
      ) : (
        <>
          <DropZone
            icon={<CloudUploadOutlined aria-hidden />}
            label={t('Drop a CSV or Excel file here, or choose one')}
            hint={t(
              'Our template, a portal export or your own sheet, up to 10MB. Or a Property Finder, Bayut, PropSpace or Goyzer XML feed, up to 30MB.',
            )}
            accept=".csv,.xlsx,.xml,text/csv"
            onFiles={choose}
          />
          {fault && <Alert type="error" showIcon title={t(fault)} />}
          <div className={styles.actions}>
            <Button type="primary" onClick={() => upload.send(null)}>
              {t('Upload Properties')}
            </Button>
          </div>
        </>
      )}
    </SectionCard>
  );
}
