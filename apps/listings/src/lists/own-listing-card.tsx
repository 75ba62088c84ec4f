import { PendingChanges, PropertyCard } from '@agent-panel/ui/listings';
import type { Listing } from '@agent-panel/validation/listings';
import { Flex } from 'antd';
import { memo, type ReactNode } from 'react';
import { WithdrawChanges } from '../edit/withdraw-changes';
import { AvailabilitySelect } from './availability-select';
import { CardActions } from './card-actions';
import { CardMenu } from './card-menu';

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
      note={
        <PendingChanges listing={listing} limit={2}>
          <WithdrawChanges listingId={listing.id} />
        </PendingChanges>
      }
      control={
        <Flex align="center" gap={4}>
          <AvailabilitySelect listing={listing} />
          <CardMenu listing={listing} />
        </Flex>
      }
      actions={<CardActions listing={listing} onManageFaqs={() => onManageFaqs(listing)} />}
    />
  );
});
