import type { Coordinates } from '@agent-panel/domain/core';

export type MapBounds = Record<'west' | 'south' | 'east' | 'north', number>;

/** In an address, bounds are `west,south,east,north` in degrees. */
export const UAE_BOUNDS = '51,22,57,27';

export const writeBounds = ({ west, south, east, north }: MapBounds): string =>
  [west, south, east, north].join();

/** Null for anything but four numbers that enclose a part of the Earth. */
export function readBounds(text = ''): MapBounds | null {
  if (!/^-?\d{1,3}(\.\d{1,17})?(,-?\d{1,3}(\.\d{1,17})?){3}$/.test(text)) return null;
  const [west = 0, south = 0, east = 0, north = 0] = text.split(',').map(Number);
  const isOrdered =
    -180 <= west && west <= east && east <= 180 && -90 <= south && south <= north && north <= 90;
  return isOrdered ? { west, south, east, north } : null;
}

export const isInside = (
  { latitude, longitude }: Coordinates,
  { west, south, east, north }: MapBounds,
): boolean => south <= latitude && latitude <= north && west <= longitude && longitude <= east;
