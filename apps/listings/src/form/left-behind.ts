import { distanceKm, findArea, mapPositionOf, type Coordinates } from '@agent-panel/domain/core';
import type { FormValues } from './form-values';

/** A shorter move corrects the pin of the same home. A community's centre can be far from its edge. */
const MOVED_AWAY_KM = { fromPin: 2, fromCentre: 10 };

type Placed = Pick<FormValues, 'area' | 'tower' | 'subCommunity' | 'locationHighlights'>;

export interface LeftBehind {
  km: number;
  /** Each field that changes, without what belonged to the old place. */
  changes: Partial<Placed>;
}

/**
 * What a pin leaves behind when it moves far, or null if nothing. What lies nearer to the new pin
 * than to the old stays, as when a wrong pin is put right. `areaId` is the community at the new pin.
 */
export function leftBehind(
  values: Placed & Pick<FormValues, 'latitude' | 'longitude'>,
  pin: Coordinates,
  areaId: number | null,
): LeftBehind | null {
  const old = mapPositionOf({ ...values, area: findArea(values.area?.id) });
  if (!old) return null;
  const km = distanceKm(old.position, pin);
  if (km < MOVED_AWAY_KM[old.isApproximate ? 'fromCentre' : 'fromPin']) return null;
  const isLeft = (point: Coordinates): boolean =>
    distanceKm(point, old.position) < distanceKm(point, pin);

  const area = findArea(values.area?.id);
  const hasLeftArea = !area || (area.id !== areaId && isLeft(area));
  const highlights = values.locationHighlights.filter((highlight) => !isLeft(highlight));
  const changes = {
    ...(hasLeftArea && area && { area: { id: areaId } }),
    ...(hasLeftArea && values.tower && { tower: null }),
    ...(hasLeftArea && values.subCommunity && { subCommunity: null }),
    ...(highlights.length < values.locationHighlights.length && { locationHighlights: highlights }),
  };
  return Object.keys(changes).length > 0 ? { km, changes } : null;
}
