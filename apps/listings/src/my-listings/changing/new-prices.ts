import { changedPrice, type PriceChange } from '@agent-panel/domain/listings';
import type { OwnListing } from '@agent-panel/validation/listings';

export interface NewPrice {
  listing: OwnListing;
  before: number;
  /** Null where the change gives no price. */
  after: number | null;
}

/** A price that is in review is the one to go on from. A rejected one is not. */
export function priceInHand({ amount, pendingEdit }: OwnListing): number {
  return pendingEdit && !pendingEdit.isRejected ? (pendingEdit.amount ?? amount) : amount;
}

export function newPrices(listings: OwnListing[], change: PriceChange): NewPrice[] {
  return listings.map((listing) => {
    const before = priceInHand(listing);
    return { listing, before, after: changedPrice(before, change) };
  });
}
