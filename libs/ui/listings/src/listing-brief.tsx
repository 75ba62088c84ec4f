import { Tag, Thumbnail, useFormat } from '@agent-panel/ui/core';
import type { ListingState } from '@agent-panel/domain/listings';
import type { OwnListing } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AvailabilityTag } from './availability-tag';
import styles from './listing-brief.module.css';
import { usePrice } from './use-price';

const STATE_COLOURS = {
  public: 'success',
  'off-site': 'error',
  pending: 'warning',
  rejected: 'error',
};

export function useStateLabels(): Record<ListingState, string> {
  const { t } = useTranslation();
  return {
    public: t('Public'),
    'off-site': t('Off the site'),
    pending: t('Pending'),
    rejected: t('Rejected'),
  };
}

export function StateTag({ state }: { state: ListingState }): ReactNode {
  return <Tag color={STATE_COLOURS[state]}>{useStateLabels()[state]}</Tag>;
}

export interface BriefFormat {
  beds(count: number): string;
  size(squareFeet: number): string;
  price(listing: OwnListing, amount?: number): string;
}

export function useBriefFormat(): BriefFormat {
  const { t } = useTranslation();
  const format = useFormat();
  const priceOf = usePrice();
  return {
    beds: (count) =>
      t('{{count}} beds', { count, defaultValue_one: '1 bed', defaultValue_zero: 'Studio' }),
    size: (area) => t('{{area}} sqft', { area: format.number(area, 0) }),
    price: (listing, amount = listing.amount) =>
      priceOf({ amount, saleType: { id: listing.saleTypeId }, rentalPeriod: listing.rentalPeriod }),
  };
}

interface Props {
  listing: OwnListing;
  /** In place of the price as text. */
  price?: ReactNode;
  children?: ReactNode;
}

/** What tells one of an agent's listings from the next, in a few lines. */
export function ListingBrief({ listing, price, children }: Props): ReactNode {
  const brief = useBriefFormat();
  const { numOfBedrooms, landArea } = listing;
  return (
    <div className={styles.brief}>
      <Thumbnail url={listing.picture} />
      <div className={styles.words}>
        <bdi className={styles.name}>{listing.name}</bdi>
        <bdi className={styles.quiet}>{listing.address}</bdi>
        <span className={styles.quiet}>
          <bdi>{listing.reference}</bdi>
          {numOfBedrooms !== null && ` · ${brief.beds(numOfBedrooms)}`}
          {landArea !== null && ` · ${brief.size(landArea)}`}
        </span>
        <div className={styles.standing}>
          {price ?? <strong>{brief.price(listing)}</strong>}
          <StateTag state={listing.state} />
          <AvailabilityTag availability={listing.availability} />
        </div>
        {children}
      </div>
    </div>
  );
}
