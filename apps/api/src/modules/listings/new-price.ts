import { overviewCard, roiAtPrice } from '@agent-panel/domain/listings';
import type { StoredListing } from './listings-table';
import { pendingEditState, withPendingEdit } from './pending-edits';

/** Whether this price is on the listing or in review. One that was rejected is neither, and can be sent again. */
export function hasPrice(listing: StoredListing, amount: number): boolean {
  if (withPendingEdit(listing).amount !== amount) return false;
  const holder = amount === listing.amount ? listing : pendingEditState(listing);
  return holder !== null && overviewCard(holder) !== 'rejected';
}

/** What a change of the price alone sets: the ROI goes with it, unless it is the project's. */
export function priceColumns(
  listing: StoredListing,
  amount: number,
): Pick<StoredListing, 'amount' | 'roi'> {
  const lastSent = withPendingEdit(listing);
  if (listing.projectId !== null) return { amount, roi: lastSent.roi };
  // Going from the ROI that was stated, a price that is changed back leaves no rounding behind.
  const stated = roiAtPrice(listing.roi, listing, lastSent) === lastSent.roi ? listing : lastSent;
  return { amount, roi: roiAtPrice(stated.roi, stated, { ...lastSent, amount }) };
}
