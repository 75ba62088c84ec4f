/** The orders of an agent's or a reviewer's list. The first is the default. */
export const LISTING_SORTS = [
  'newest',
  'oldest',
  'changed',
  'price-asc',
  'price-desc',
  'name',
  'reference',
  'permit-expiry',
] as const;

export type ListingSort = (typeof LISTING_SORTS)[number];
