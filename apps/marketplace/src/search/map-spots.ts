import { mapPositionOf, type Coordinates } from '@agent-panel/domain/core';
import type { ListingCard } from '@agent-panel/validation/listings';

export interface Spot {
  key: string;
  position: Coordinates;
  /** Its listings have no pin, and stand at the centre of their community. */
  isApproximate: boolean;
  listings: ListingCard[];
}

/** The flats of one tower share a position, where one pin would hide the others. */
export function spotsOf(listings: ListingCard[]): Spot[] {
  const spots = new Map<string, Spot>();
  for (const listing of listings) {
    const place = mapPositionOf(listing);
    if (!place) continue;
    const { latitude, longitude } = place.position;
    const key = [latitude.toFixed(4), longitude.toFixed(4), place.isApproximate].join();
    spots.set(key, { key, ...place, listings: [...(spots.get(key)?.listings ?? []), listing] });
  }
  return [...spots.values()];
}
