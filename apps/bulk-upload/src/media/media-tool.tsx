import { uploadRule } from '@agent-panel/domain/core';
import type { UploadedFile } from '@agent-panel/validation/core';
import { PictureOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';
import { bulkUploadApi, useMediaQuery } from '../bulk-upload-api';
import styles from '../bulk-upload.module.css';
import { DropZone } from '../drop-zone';
import { ShortList } from '../short-list';
import { SectionCard } from '../section-card';
import { UploadProgress } from '../upload-progress';
import { MediaItem } from './media-item';
import { useMediaUploads } from './use-media-uploads';

const PAGE_SIZE = 5;

export function MediaTool(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useDispatch();
  const [page, setPage] = useState(0);
  const { progress, upload, cancel } = useMediaUploads(() => {
    setPage(0);
    dispatch(bulkUploadApi.util.invalidateTags(['Media']));
  });

  return (
    <SectionCard title={t('Media Upload Tool')}>
      {progress ? (
        <UploadProgress
          label={t('Uploading {{name}}', { name: progress.name })}
          percent={progress.percent}
          onCancel={cancel}
        />
      ) : (
        <DropZone
          icon={<PictureOutlined aria-hidden />}
          label={t('Drop images or videos here, or choose them')}
          hint={t('Each gets a URL. Up to 10MB a file.')}
          accept={[...uploadRule('media').types, '.mkv', '.wmv'].join()}
          multiple
          onFiles={upload}
        />
      )}
      <ShortList<UploadedFile>
        query={useMediaQuery({ page, size: PAGE_SIZE })}
        failure={t('Unable to load your media')}
        empty={
          <p className={styles.hint}>
            {t(
              'No media yet. What you upload is listed here, with its URL. A file goes 30 days after its last listing is deleted.',
            )}
          </p>
        }
        renderItem={(file) => <MediaItem key={file.id} file={file} />}
        onPage={setPage}
      />
    </SectionCard>
  );
}
