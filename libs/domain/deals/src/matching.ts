import {
  isPriceOnRequest,
  isRental,
  yearlyRent,
  type RentalPeriod,
} from '@agent-panel/domain/listings';

export const PURPOSES = ['buy', 'rent'] as const;

export const MATCH_REASONS = ['budget', 'beds', 'type', 'area'] as const;

export type MatchReason = (typeof MATCH_REASONS)[number];

export const CALL_CAUSES = ['new', 'price-drop'] as const;

export type CallCause = (typeof CALL_CAUSES)[number];

/** What is null or empty was not asked for, and anything fits it. */
export interface Requirement {
  purpose: (typeof PURPOSES)[number];
  /** In AED: of a rental, for a year. */
  minBudget: number | null;
  maxBudget: number | null;
  minBeds: number | null;
  maxBeds: number | null;
  categoryIds: number[];
  areaIds: number[];
}

export interface Matchable {
  saleTypeId: number | null;
  amount: number;
  rentalPeriod: RentalPeriod | null;
  numOfBedrooms: number | null;
  propertyCategoryId: number | null;
  areaId: number | null;
}

/** A sale's price or a year's rent. Null if it is on request. */
export function comparablePrice(
  listing: Pick<Matchable, 'saleTypeId' | 'amount' | 'rentalPeriod'>,
): number | null {
  const { saleTypeId, amount, rentalPeriod } = listing;
  if (isPriceOnRequest(amount)) return null;
  return isRental(saleTypeId) ? yearlyRent(amount, rentalPeriod) : amount;
}

/** Undefined where nothing is asked. */
function isWithin(
  value: number | null,
  min: number | null,
  max: number | null,
): boolean | undefined {
  if (min === null && max === null) return undefined;
  return value !== null && value >= (min ?? 0) && value <= (max ?? Infinity);
}

const isAmong = (id: number | null, ids: number[]): boolean | undefined =>
  ids.length === 0 ? undefined : id !== null && ids.includes(id);

/** Why a listing fits, or null if it does not. What a listing does not state fits no wish. */
export function reasonsToFit(wanted: Requirement, listing: Matchable): MatchReason[] | null {
  if (isRental(listing.saleTypeId) !== (wanted.purpose === 'rent')) return null;
  const fits: Record<MatchReason, boolean | undefined> = {
    budget: isWithin(comparablePrice(listing), wanted.minBudget, wanted.maxBudget),
    beds: isWithin(listing.numOfBedrooms, wanted.minBeds, wanted.maxBeds),
    type: isAmong(listing.propertyCategoryId, wanted.categoryIds),
    area: isAmong(listing.areaId, wanted.areaIds),
  };
  if (Object.values(fits).includes(false)) return null;
  return MATCH_REASONS.filter((reason) => fits[reason]);
}

const PROPOSED_HEADROOM_PERCENT = 10;

/** A first guess from the listing that someone asked about, for their agent to correct. */
export function proposeRequirement(listing: Matchable): Requirement {
  const { saleTypeId, numOfBedrooms, propertyCategoryId, areaId } = listing;
  const price = comparablePrice(listing);
  const thousands = price && Math.ceil((price * (100 + PROPOSED_HEADROOM_PERCENT)) / 100_000);
  return {
    purpose: isRental(saleTypeId) ? 'rent' : 'buy',
    minBudget: null,
    maxBudget: thousands && thousands * 1000,
    minBeds: numOfBedrooms,
    maxBeds: null,
    categoryIds: propertyCategoryId === null ? [] : [propertyCategoryId],
    areaIds: areaId === null ? [] : [areaId],
  };
}
