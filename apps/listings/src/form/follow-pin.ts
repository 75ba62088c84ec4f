import type { Place } from '@agent-panel/validation/core';
import type { FormValues } from './form-values';

type Placed = Pick<FormValues, 'address' | 'area'>;

/**
 * What a new pin changes. It replaces what the old pin filled in, and an area that it has left, but
 * never an address that the agent wrote. `before` is what is known to be at the old pin.
 */
export function followPin({ address, area }: Placed, before: Place[], place: Place | null): Placed {
  const areaId = place?.areaId ?? null;
  const ownsAddress = !address || before.some((old) => old.address === address);
  const ownsArea = !area?.id || before.some((old) => old.areaId === area.id);
  const hasLeftArea =
    areaId !== null && before.length > 0 && before.every((old) => old.areaId !== areaId);
  return {
    ...(ownsAddress && { address: place?.address ?? '' }),
    ...((ownsArea || hasLeftArea) && { area: { id: areaId } }),
  };
}
