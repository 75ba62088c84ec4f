import { placeKey } from '@agent-panel/domain/core';
import { isRental } from '@agent-panel/domain/listings';
import { nameKey } from './cell-text';
import { indexBy, type OwnListing } from './own-listings';

type Placed = Pick<OwnListing, 'projectIdOfThis' | 'tower' | 'subCommunity' | 'address' | 'areaId'>;

/** Within what a unit's number is its own. A community alone is too wide. */
export function buildingOf(listing: Placed): string | undefined {
  const { projectIdOfThis, tower, subCommunity, address, areaId } = listing;
  const name = tower ?? subCommunity ?? (areaId ? null : address);
  return projectIdOfThis || name ? `${projectIdOfThis ?? 0}@${placeKey(name ?? '')}` : undefined;
}

/** Unit numbers are private, so the listings that a row may be are fetched by their building. */
export function unitLikenesses(row: OwnListing): string[] {
  const building = row.unitNumber && buildingOf(row);
  return building ? [building] : [];
}

/** "Apt 0907" is "907". */
const unitKey = (unit: string): string =>
  nameKey(unit).replace(/^(unit|apartment|apt|flat|villa|office|shop)?(no)?0*(?=.)/, '');

/** Each of these names one property. The surer comes first. */
const IDENTITIES: ((listing: OwnListing) => string | null | undefined)[] = [
  (listing) => {
    const building = listing.unitNumber && buildingOf(listing);
    return building && `${building} ${unitKey(listing.unitNumber ?? '')}`;
  },
  ({ permitNumber, landArea }) =>
    permitNumber && landArea ? `${permitNumber.replace(/^0+/, '')} ${landArea}` : null,
];

/** A building's like units can share a permit, and one unit can be both for sale and for rent. */
const DISTINCTIONS: ((listing: OwnListing) => unknown)[] = [
  ({ unitNumber }) => unitNumber && unitKey(unitNumber),
  ({ tower }) => tower && placeKey(tower),
  ({ floorNumber }) => floorNumber && nameKey(floorNumber),
  ({ areaId }) => areaId,
  ({ projectIdOfThis }) => projectIdOfThis ?? 0,
  ({ saleTypeId }) => saleTypeId && isRental(saleTypeId),
];

const canBeOne = (row: OwnListing, listing: OwnListing): boolean =>
  DISTINCTIONS.every((of) => {
    const [said, stored] = [of(row) ?? null, of(listing) ?? null];
    return said === null || stored === null || said === stored;
  });

/** More listings than this under one identity are like units, among which none can be chosen. */
const MAX_CANDIDATES = 4;

/** For each row, the one listing that is the same property, unless another row could be that too. */
export function pairSameUnits(
  rows: OwnListing[],
  listings: OwnListing[],
): Map<OwnListing, OwnListing> {
  const pairs = new Map<OwnListing, OwnListing>();
  const free = new Set(listings);
  for (const identityOf of IDENTITIES) {
    const keysOf = (each: OwnListing): string[] => [identityOf(each) || []].flat();
    const byKey = indexBy([...free], keysOf);
    const unpaired = rows.filter((row) => !pairs.has(row));
    for (const [key, alike] of indexBy(unpaired, keysOf)) {
      const candidates = byKey.get(key) ?? [];
      if (candidates.length > MAX_CANDIDATES) continue;
      for (const listing of candidates) {
        const [row, rival] = alike.filter((each) => canBeOne(each, listing));
        if (!row || rival || candidates.filter((each) => canBeOne(row, each)).length > 1) continue;
        pairs.set(row, listing);
        free.delete(listing);
      }
    }
  }
  return pairs;
}
