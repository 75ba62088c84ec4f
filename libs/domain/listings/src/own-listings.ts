/** Where a listing stands, in one word. `off-site` is approved, but withdrawn or past its permit. */
export const LISTING_STATES = ['public', 'off-site', 'pending', 'rejected'] as const;

export type ListingState = (typeof LISTING_STATES)[number];

/** `changes` finds the listings that have an edit beside them, pending or rejected. */
export const STATE_FILTERS = [...LISTING_STATES, 'changes'] as const;

export const PERMIT_FILTERS = ['missing', 'expiring', 'expired'] as const;

/** The first is the default, and gives the newest first. */
export const OWN_LISTING_SORTS = [
  'days',
  'reference',
  'place',
  'beds',
  'size',
  'price',
  'state',
  'permit',
  'views',
  'leads',
] as const;

export type OwnListingSort = (typeof OWN_LISTING_SORTS)[number];

export const MAX_CHANGED_AT_ONCE = 1000;
