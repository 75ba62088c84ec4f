import { positionOf, type Coordinates } from '@agent-panel/domain/core';
import type { ListingCard } from '@agent-panel/validation/listings';

export interface Spot {
  key: string;
  position: Coordinates;
  listings: ListingCard[];
}

/** The flats of one tower share a position, where one pin would hide the others. */
export function spotsOf(listings: ListingCard[]): Spot[] {
  const spots = new Map<string, Spot>();
  for (const listing of listings) {
    const position = positionOf(listing);
    if (!position) continue;
    const key = `${position.latitude.toFixed(4)},${position.longitude.toFixed(4)}`;
    spots.set(key, { key, position, listings: [...(spots.get(key)?.listings ?? []), listing] });
  }
  return [...spots.values()];
}
