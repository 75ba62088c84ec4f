import { isRental } from './rental-terms';

export const AVAILABILITIES = ['available', 'under-offer', 'sold', 'rented', 'withdrawn'] as const;

export type Availability = (typeof AVAILABILITIES)[number];

/** Those in which the agent is still looking for a buyer or tenant. */
export const ON_OFFER: Availability[] = ['available', 'under-offer'];

export interface AvailabilityState {
  availability: Availability;
  isSold: boolean;
  isActive: boolean;
}

export function availabilityState(availability: Availability): AvailabilityState {
  return {
    availability,
    isSold: availability === 'sold' || availability === 'rented',
    isActive: availability !== 'withdrawn',
  };
}

/** A rental is not offered "sold", nor a sale "rented". */
export function availabilitiesFor(saleTypeId: number | null | undefined): Availability[] {
  return AVAILABILITIES.filter((value) => value !== (isRental(saleTypeId) ? 'sold' : 'rented'));
}

/**
 * Keeps the three in step. A client may send the whole record back with only one of them changed,
 * so the one that differs from `saved` decides, and `availability` before the flags.
 */
export function settleAvailability(
  sent: { [Name in keyof AvailabilityState]?: AvailabilityState[Name] | null },
  saleTypeId: number | null,
  saved: AvailabilityState = availabilityState('available'),
): AvailabilityState {
  if (sent.availability && sent.availability !== saved.availability)
    return availabilityState(sent.availability);

  const isSold = sent.isSold ?? saved.isSold;
  const isActive = sent.isActive ?? saved.isActive;
  if (isSold === saved.isSold && isActive === saved.isActive) return saved;
  if (!isActive) return { availability: 'withdrawn', isSold, isActive };
  if (!isSold) return availabilityState('available');
  return availabilityState(isRental(saleTypeId) ? 'rented' : 'sold');
}

/** "Sold" is said of a sale and "rented" of a rental. Offered the other way, a home is on offer again. */
export function endsWithOffer(
  availability: Availability,
  formerSaleTypeId: number | null,
  saleTypeId: number | null,
): boolean {
  return (
    isRental(formerSaleTypeId) !== isRental(saleTypeId) &&
    !availabilitiesFor(saleTypeId).includes(availability)
  );
}
