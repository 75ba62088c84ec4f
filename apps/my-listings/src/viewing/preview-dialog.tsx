import { LoadFailure } from '@agent-panel/ui/core';
import { ListingDetails, useListingName } from '@agent-panel/ui/listings';
import type { Listing, OwnListing } from '@agent-panel/validation/listings';
import { Alert, Modal, Radio, Skeleton } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useListingQuery } from '../my-listings-api';
import styles from '../my-listings.module.css';

function Advert({ listing }: { listing: Listing }): ReactNode {
  return (
    <div>
      <h2>
        <bdi>{useListingName()(listing)}</bdi>
      </h2>
      <ListingDetails listing={listing} />
    </div>
  );
}

/** The advert as the public page lays it out, whatever state the listing is in. */
export function PreviewDialog({
  listing,
  onClose,
}: {
  listing: OwnListing;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [withPendingEdit, setWithPendingEdit] = useState(listing.pendingEdit !== null);
  const { currentData, error, refetch } = useListingQuery({ id: listing.id, withPendingEdit });

  function content(): ReactNode {
    if (error)
      return (
        <LoadFailure
          title={t('This property could not be opened')}
          error={error}
          onRetry={refetch}
        />
      );
    return currentData ? (
      <Advert listing={currentData} />
    ) : (
      <Skeleton active paragraph={{ rows: 8 }} />
    );
  }

  return (
    <Modal
      open
      centered
      width={880}
      footer={null}
      title={t('Preview as a buyer')}
      onCancel={onClose}
    >
      <div
        className={`${styles.stack} ${styles.scrolling}`}
        role="region"
        aria-label={listing.name}
        tabIndex={0}
      >
        {listing.state !== 'public' && (
          <Alert
            showIcon
            type="info"
            role="note"
            title={t('Buyers cannot see this property now.')}
          />
        )}
        {listing.pendingEdit && (
          <Radio.Group
            value={withPendingEdit}
            options={[
              { value: true, label: t('With your changes') },
              { value: false, label: t('Without them') },
            ]}
            onChange={({ target }) => setWithPendingEdit(target.value === true)}
          />
        )}
        {content()}
      </div>
    </Modal>
  );
}
