import type { Slots } from '@agent-panel/remote-kit';
import { Loaded } from '@agent-panel/ui/core';
import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KEPT_FRESH, useChosenListingsQuery } from '../portals-api';
import styles from '../portals.module.css';
import { BulkTicksDialog } from './bulk-ticks-dialog';
import { Placements } from './placements';

export function ListingPortalsDialog({ listingIds, onClose }: Slots['listing-portals']): ReactNode {
  const { t } = useTranslation();
  const isOne = listingIds.length === 1;
  const query = useChosenListingsQuery(listingIds, isOne ? KEPT_FRESH : {});
  const known = query.currentData;

  if (known && !isOne)
    return (
      <BulkTicksDialog choice={listingIds} total={known.length} known={known} onClose={onClose} />
    );
  return (
    <Modal
      open
      centered
      title={t('Portals')}
      footer={<Button onClick={onClose}>{t('Done')}</Button>}
      onCancel={onClose}
    >
      <Loaded query={query}>
        {(listings) =>
          listings.map((listing) => (
            <div key={listing.id} className={styles.stack}>
              <bdi>{listing.name}</bdi>
              <Placements listing={listing} section="my-listings" onLeave={onClose} />
            </div>
          ))
        }
      </Loaded>
    </Modal>
  );
}
