import { uploadRule } from '@agent-panel/domain/core';
import { acceptedTypes } from '@agent-panel/picture-files';
import { useFormat } from '@agent-panel/ui/core';
import { FolderOpenOutlined } from '@ant-design/icons';
import { Alert, Button, Upload } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { DropZone } from '../drop-zone';
import { SectionCard } from '../section-card';
import { isSystemFile } from './match-photos';
import { PhotoReview } from './photo-review';
import type { Attached } from './use-attach-photos';

const MAX_FILES = 5000;
const ACCEPT = acceptedTypes('floor-plan', uploadRule('media')).join();

function AttachedNotice({ attached: { receipt, files } }: { attached: Attached }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const listings = format.number((receipt.updated ?? 0) + (receipt.unchanged ?? 0));
  if (!receipt.skipped && !receipt.updated)
    return <Alert showIcon type="info" title={t('These listings already have these files.')} />;
  return receipt.skipped ? (
    <Alert
      showIcon
      type="warning"
      title={t(
        'Listings that got their photos: {{listings}}. Listings that cannot be changed now: {{skipped}}.',
        { listings, skipped: format.number(receipt.skipped) },
      )}
      description={t('A unit cannot be changed while its project is not approved.')}
    />
  ) : (
    <Alert
      showIcon
      type="success"
      title={t('Files attached: {{files}}. Listings sent for review: {{listings}}.', {
        files: format.number(files),
        listings: format.number(receipt.updated ?? 0),
      })}
      description={t('To take this back, undo photos.csv in Import History.')}
    />
  );
}

export function PhotosCard(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [files, setFiles] = useState<File[]>();
  const [isRefused, setIsRefused] = useState(false);
  const [attached, setAttached] = useState<Attached>();

  function choose(picked: File[]): void {
    const wanted = picked.filter((file) => !isSystemFile(file));
    const fits = wanted.length > 0 && wanted.length <= MAX_FILES;
    setAttached(undefined);
    setIsRefused(!fits);
    if (fits) setFiles(wanted);
  }

  function finish(result?: Attached): void {
    setAttached(result);
    setFiles(undefined);
  }

  return (
    <SectionCard title={t('Photos for Many Listings')}>
      {files ? (
        <PhotoReview files={files} onAttached={finish} onClear={() => finish()} />
      ) : (
        <>
          {attached && <AttachedNotice attached={attached} />}
          <DropZone
            directory
            multiple
            icon={<FolderOpenOutlined aria-hidden />}
            label={t('Drop a folder or photos here, or choose a folder')}
            hint={t(
              'Name them by reference: REF_1.jpg or REF/2.jpg, and REF_plan.pdf for a floor plan. HEIC is converted.',
            )}
            accept={ACCEPT}
            onFiles={choose}
          />
          {isRefused && (
            <Alert
              showIcon
              type="error"
              title={t('Choose from 1 to {{limit}} files.', { limit: format.number(MAX_FILES) })}
            />
          )}
          <div className={styles.actions}>
            <Upload
              multiple
              accept={{ format: ACCEPT, filter: () => true }}
              showUploadList={false}
              beforeUpload={(file, all) => {
                if (file === all[0]) choose(all);
                return Upload.LIST_IGNORE;
              }}
            >
              <Button>{t('Choose Photos')}</Button>
            </Upload>
          </div>
        </>
      )}
    </SectionCard>
  );
}
