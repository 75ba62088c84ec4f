import type { Coordinates } from '@agent-panel/domain/core';
import type { Coordinate } from 'ol/coordinate';
import { fromLonLat, toLonLat } from 'ol/proj';

/** Six decimals are about ten centimetres. */
const rounded = (degrees: number): number => Number(degrees.toFixed(6));

export function toMap({ latitude, longitude }: Coordinates): Coordinate {
  return fromLonLat([longitude, latitude]);
}

export function fromMap(coordinate: Coordinate): Coordinates {
  const [longitude = 0, latitude = 0] = toLonLat(coordinate);
  return { latitude: rounded(latitude), longitude: rounded(longitude) };
}
