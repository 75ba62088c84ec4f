import { LoadFailure } from '@agent-panel/ui/core';
import { FieldChanges } from '@agent-panel/ui/listings';
import type { Listing } from '@agent-panel/validation/listings';
import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RejectionNote } from '../deciding/rejection-note';
import { WHILE_READING } from '../deciding/review-dialog';
import styles from '../desk.module.css';
import { useChangesQuery } from './queue-api';

/** For a listing that an edit has replaced, so that only its history has the old values. */
export function ChangesSinceReview({ listing }: { listing: Listing }): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useChangesQuery(listing.id, WHILE_READING);
  if (error)
    return (
      <LoadFailure title={t('The changes could not be loaded')} error={error} onRetry={refetch} />
    );
  if (!data) return <Skeleton active paragraph={false} />;

  const { changes, earlierReason } = data;
  const isShown = [listing.rejectedOrBlockReason, listing.developerRejectReason].includes(
    earlierReason,
  );
  return (
    <>
      {!isShown && <RejectionNote title={t('An earlier rejection')} reason={earlierReason} />}
      {changes.length > 0 && (
        <div className={styles.notice}>
          <strong>{t('Changed since the last decision')}</strong>
          <FieldChanges changes={changes} />
        </div>
      )}
    </>
  );
}
