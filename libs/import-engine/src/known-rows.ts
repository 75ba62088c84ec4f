import type { ListingValues } from './columns';
import type { ReadOptions } from './import-schemas';
import { indexBy, valuesOf, type OwnListing } from './own-listings';
import { fingerprint } from './row-keys';

/** Finds the listing that a row already is, where no reference says. A listing answers one row. */
export interface KnownRows {
  claim(listing: OwnListing): void;
  isClaimed(listing: OwnListing): boolean;
  /** The listing that this row of this very file made, however the file was read then. */
  byPlace(row: number): OwnListing | undefined;
  /** A listing that has these values now, or was imported with them and edited since. */
  byValues(values: ListingValues): OwnListing | undefined;
  /** The fingerprint of each row that was looked for by its values, with those values. */
  sought(): [ListingValues, string][];
  /** For a new listing. Equal rows in one file are as many listings, as a building's like units are. */
  newKey(values: ListingValues): string;
}

const PLACE_COLUMNS = ['address', 'projectIdOfThis'] as const;

function printsOf(listing: OwnListing): string[] {
  const values = valuesOf(listing);
  const imported = listing.origin?.key?.replace(/:\d+$/, '');
  // A file may have no column for the permit.
  const now = values.permitNumber ? [values, { ...values, permitNumber: null }] : [values];
  return [...now.map(fingerprint), ...(imported ? [imported] : [])];
}

export function createKnownRows(
  own: OwnListing[],
  fileKey: string,
  { fixedValues = {}, continues = [] }: ReadOptions,
): KnownRows {
  const claimed = new Set<OwnListing>();
  const keys = new Set(own.map(({ origin }) => origin?.key));
  const counts = new Map<string, number>();
  let byPrint: Map<string, OwnListing[]> | undefined;

  const fromThisFile = indexBy(own, ({ origin }) => {
    if (origin?.fileKey !== fileKey) return [];
    // Sent anew with another fixed address, one sheet describes the next tower's units.
    const isElsewhere = PLACE_COLUMNS.some((name) => {
      const [before, now] = [origin.fixedValues[name]?.trim(), fixedValues[name]?.trim()];
      return before && now && before !== now;
    });
    return isElsewhere && !continues.includes(origin.importId) ? [] : [String(origin.row)];
  });

  // A new row is first looked up and then keyed, and its digest is the dearest part of both.
  const prints = new Map<ListingValues, string>();
  function printOf(values: ListingValues): string {
    const print = prints.get(values) ?? fingerprint(values);
    prints.set(values, print);
    return print;
  }

  function take(listing: OwnListing | undefined): OwnListing | undefined {
    if (listing) claimed.add(listing);
    return listing;
  }

  function takeFrom(
    { unitNumber }: ListingValues,
    group: OwnListing[] = [],
  ): OwnListing | undefined {
    // Like units of a building are told apart by their numbers.
    const withUnit = (unit: string | null): OwnListing | undefined =>
      group.findLast((listing) => (listing.unitNumber ?? null) === unit && !claimed.has(listing));
    if (unitNumber !== null) return take(withUnit(unitNumber) ?? withUnit(null));

    let listing = group.pop();
    while (listing && claimed.has(listing)) listing = group.pop();
    return take(listing);
  }

  return {
    claim: (listing) => void claimed.add(listing),
    isClaimed: (listing) => claimed.has(listing),
    byPlace: (row) =>
      take(fromThisFile.get(String(row))?.findLast((listing) => !claimed.has(listing))),
    byValues(values) {
      const print = printOf(values);
      if (claimed.size === own.length) return undefined;
      byPrint ??= indexBy(own.toReversed(), printsOf);
      // A stored listing does not say which of its values were worked out.
      const whole = (): string => fingerprint({ ...values, supplied: undefined });
      return (
        takeFrom(values, byPrint.get(print)) ??
        (values.supplied && takeFrom(values, byPrint.get(whole())))
      );
    },
    sought: () => [...prints],
    newKey(values) {
      const print = printOf(values);
      let count = (counts.get(print) ?? 0) + 1;
      while (keys.has(`${print}:${count}`)) count += 1;
      counts.set(print, count);
      return `${print}:${count}`;
    },
  };
}
