import { LISTING_STATUS } from '@agent-panel/domain/listings';
import {
  ListingDetails,
  PendingChanges,
  PermitWarning,
  PropertyBadges,
} from '@agent-panel/ui/listings';
import { useFormat } from '@agent-panel/ui/core';
import type { Listing } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountName } from '../account-name';
import { EstateLocation } from '../deciding/estate-location';
import { RejectionNote } from '../deciding/rejection-note';
import { ReviewDialog, WHILE_READING } from '../deciding/review-dialog';
import styles from '../desk.module.css';
import { ChangesSinceReview } from './changes-since-review';
import { useListingQuery } from './queue-api';

interface Props {
  id: string;
  notice: ReactNode;
  buttons(listing: Listing): ReactNode;
  onClose(): void;
}

export function ListingDialog({ id, notice, buttons, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <ReviewDialog<Listing>
      query={useListingQuery(id, WHILE_READING)}
      failure={t('This property could not be opened')}
      notice={notice}
      actions={buttons}
      onClose={onClose}
    >
      {(listing) => (
        <>
          <div className={styles.toolbar}>
            <PropertyBadges listing={listing} />
            <span className={styles.quiet}>
              {t('Agent')}: <AccountName id={listing.agentId} /> ·{' '}
              {t('Last changed {{time}}', { time: format.dateTime(listing.updatedAt) })}
            </span>
          </div>
          <RejectionNote
            title={t("An admin's last rejection")}
            reason={listing.rejectedOrBlockReason}
          />
          <RejectionNote
            title={t('Rejected by the developer')}
            reason={listing.developerRejectReason}
          />
          {listing.listingStatus.id !== LISTING_STATUS.public && (
            <ChangesSinceReview listing={listing} />
          )}
          {listing.pendingEdit && (
            <div className={styles.notice}>
              <PendingChanges listing={listing} />
            </div>
          )}
          <PermitWarning
            className={styles.notice}
            problem={listing.permitProblem}
            sharedWith={listing.permitSharedWith}
          />
          <ListingDetails listing={listing}>
            <EstateLocation estate={listing} />
          </ListingDetails>
        </>
      )}
    </ReviewDialog>
  );
}
