import { failureOf } from '@agent-panel/api-client';
import { toast, useFormat } from '@agent-panel/ui/core';
import type { ImportRecord, PhotoFailure } from '@agent-panel/validation/import';
import { Button, Modal, Progress } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCopyPhotosMutation, usePhotoFailuresQuery } from './bulk-upload-api';
import styles from './bulk-upload.module.css';
import { ShortList } from './short-list';

const PAGE_SIZE = 10;

function Failures({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = useState(0);
  return (
    <Modal open title={t('Photos that were not copied')} footer={null} onCancel={onClose}>
      <p>{t('Their listings keep the links.')}</p>
      <ShortList<PhotoFailure>
        query={usePhotoFailuresQuery({ id, page, size: PAGE_SIZE })}
        failure={t('Unable to load the list')}
        empty={null}
        renderItem={({ reference, source, failure }) => (
          <li key={reference + source} className={styles.failure}>
            <strong>
              <bdi>{reference}</bdi>
            </strong>{' '}
            {failure}
            <div className={styles.hint} dir="ltr">
              {source}
            </div>
          </li>
        )}
        onPage={setPage}
      />
    </Modal>
  );
}

/** Copying to this site the photos that an import's listings link to. */
export function PhotoCopy({ record: { id, photos } }: { record: ImportRecord }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [copyPhotos, { isLoading }] = useCopyPhotosMutation();
  const [showsFailures, setShowsFailures] = useState(false);

  function button(label: string, isWanted: boolean): ReactNode {
    async function send(): Promise<void> {
      const { error } = await copyPhotos({ id, isWanted });
      if (error) toast.error(t(failureOf(error).message));
    }
    return (
      <Button size="small" loading={isLoading} onClick={send}>
        {label}
      </Button>
    );
  }

  if (!photos)
    return <div className={styles.photoCopy}>{button(t('Copy Linked Photos'), true)}</div>;
  const { state, listings, listingsDone, copied, failed } = photos;
  return (
    <div className={styles.photoCopy}>
      {state === 'running' && (
        <Progress
          size="small"
          aria-label={t('Copying photos')}
          percent={Math.floor((100 * listingsDone) / Math.max(listings, 1))}
        />
      )}
      <span>{t('Photos copied: {{number}}', { number: format.number(copied) })}</span>
      {failed > 0 && (
        <Button size="small" danger onClick={() => setShowsFailures(true)}>
          {t('Not copied: {{number}}', { number: format.number(failed) })}
        </Button>
      )}
      {state === 'running' && button(t('Stop'), false)}
      {state === 'stopped' && button(t('Go On'), true)}
      {state === 'done' && failed > 0 && button(t('Try Again'), true)}
      {showsFailures && <Failures id={id} onClose={() => setShowsFailures(false)} />}
    </div>
  );
}
