import { LoadFailure, useFormat } from '@agent-panel/ui/core';
import { Alert, Button, Radio, Skeleton } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { KeepLiveChoice } from '../keep-live-choice';
import { UploadProgress } from '../upload-progress';
import { matchPhotos } from './match-photos';
import { FileReasons, PhotoSets } from './photo-lists';
import { useAttachPhotos, type Attached } from './use-attach-photos';
import { useNamedListings } from './use-named-listings';

interface Props {
  files: File[];
  onAttached(attached: Attached): void;
  onClear(): void;
}

export function PhotoReview({ files, onAttached, onClear }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { listings, error, retry } = useNamedListings(files);
  const [isReplacing, setIsReplacing] = useState(false);
  const [keepLive, setKeepLive] = useState(true);
  const { progress, failed, failure, attach, cancel } = useAttachPhotos(onAttached);
  const { sets, leftOut } = useMemo(
    () => matchPhotos(files, listings ?? [], isReplacing),
    [files, listings, isReplacing],
  );

  if (error)
    return <LoadFailure title={t('Unable to find your listings')} error={error} onRetry={retry} />;
  if (!listings) return <Skeleton active title={false} />;

  const matched = files.length - leftOut.length;
  const choices = { isReplacing, keepLive };
  const hasPhotos = sets.some(({ listing }) => listing.mainImageURL ?? listing.gallery);
  const notAttached = t('Files that will not be attached: {{files}}', {
    files: format.number(leftOut.length),
  });
  const notUploaded = t('Nothing is attached yet. Files that were not uploaded: {{files}}', {
    files: format.number(failed.length),
  });

  return (
    <>
      <div className={styles.stack} inert={progress !== undefined}>
        <Alert
          showIcon
          type={matched > 0 ? 'success' : 'warning'}
          title={t('Files matched: {{matched}} of {{all}}. Listings: {{listings}}.', {
            matched: format.number(matched),
            all: format.number(files.length),
            listings: format.number(sets.length),
          })}
        />
        {leftOut.length > 0 && (
          <Alert
            type="warning"
            title={notAttached}
            description={<FileReasons files={leftOut} label={notAttached} />}
          />
        )}
        {matched > 0 && <PhotoSets sets={sets} />}
        {hasPhotos && (
          <Radio.Group
            aria-label={t('Listings that already have photos')}
            value={isReplacing}
            options={[
              { value: false, label: t('Add after their photos') },
              { value: true, label: t('Replace their photos') },
            ]}
            onChange={({ target }) => setIsReplacing(target.value as boolean)}
          />
        )}
        {matched > 0 && <KeepLiveChoice keepLive={keepLive} onChange={setKeepLive} />}
        {failed.length > 0 && (
          <Alert
            type="error"
            title={notUploaded}
            description={<FileReasons files={failed} label={notUploaded} />}
          />
        )}
        {failure && <Alert showIcon type="error" title={t(failure)} />}
      </div>
      {progress ? (
        <UploadProgress
          label={t('{{stored}} of {{total}} uploaded.', {
            stored: format.number(progress.stored),
            total: format.number(progress.total),
          })}
          percent={Math.floor((100 * progress.stored) / progress.total)}
          onCancel={cancel}
        />
      ) : (
        <div className={styles.actions}>
          <Button type="primary" disabled={matched === 0} onClick={() => attach(sets, choices)}>
            {failed.length > 0 ? t('Try Again') : t('Attach Photos')}
          </Button>
          {failed.length > 0 && failed.length < matched && (
            <Button onClick={() => attach(sets, choices, true)}>{t('Attach the Others')}</Button>
          )}
          <Button onClick={onClear}>{t('Choose Other Files')}</Button>
        </div>
      )}
    </>
  );
}
