import { useHost } from '@agent-panel/remote-kit';
import type { OwnListing } from '@agent-panel/validation/listings';
import { Alert, Modal, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../my-listings.module.css';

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
  const { renderSlot } = useHost();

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
        {renderSlot('listing-advert', { listingId: listing.id, withPendingEdit })}
      </div>
    </Modal>
  );
}
