import { PropertyCard } from '@agent-panel/ui/listings';
import type { Listing } from '@agent-panel/validation/listings';
import { memo, type ReactNode } from 'react';
import { AvailabilitySelect } from './availability-select';
import { CardActions } from './card-actions';

interface Props {
  listing: Listing;
  onManageFaqs(listing: Listing): void;
}

/** Memoised, since a list is fetched again on every visit and seldom changes. */
export const OwnListingCard = memo(function OwnListingCard({
  listing,
  onManageFaqs,
}: Props): ReactNode {
  return (
    <PropertyCard
      listing={listing}
      control={<AvailabilitySelect listing={listing} />}
      actions={<CardActions listing={listing} onManageFaqs={() => onManageFaqs(listing)} />}
    />
  );
});
