import { foldForSearch, phrase, readAddress, type Message } from '@agent-panel/domain/core';
import { CellFault } from '@agent-panel/validation/core';
import type { ListingValues } from './columns';
import { indexBy, valuesOf, type OwnListing } from './own-listings';
import { readCode } from './read-advert';
import { exportStamp, readStamp, withoutLists } from './row-keys';
import { isRetyped } from './spreadsheet-damage';

export interface ReferenceMatch {
  listing?: OwnListing;
  /** What has happened to the listing since the row was exported. */
  age?: 'outdated' | 'deleted';
  fault?: Message;
}

const withoutZeros = (code: string): string[] => /^0+(\d+)$/.exec(code)?.slice(1) ?? [];

/** Says whether a reference is that of a listing which a member brought along. */
export function createMembersOwnCheck(listings: OwnListing[]): (cell: string) => boolean {
  const theirs = listings.filter(({ isMembersOwn }) => isMembersOwn);
  const references = new Set(theirs.map(({ reference }) => foldForSearch(reference ?? '')));
  return (cell) => references.has(foldForSearch(cell));
}

/** Finds the listing that each row's reference names, ignoring case. Call it in the order of the rows. */
export function createReferenceMatcher(
  own: OwnListing[],
  agentId: number | undefined,
  hasLists: boolean,
): (cell: string, stamp: string, row: number) => ReferenceMatch {
  const byReference = indexBy(own, ({ reference }) => [foldForSearch(reference ?? '')]);
  const byNumber = indexBy(own, ({ reference }) => withoutZeros(reference ?? ''));
  const byId = new Map(own.map((listing) => [listing.id, listing]));
  const firstRows = new Map<string, number>();

  function candidates(cell: string, code: string | null, exported?: OwnListing): OwnListing[] {
    if (exported && (exported.reference === cell || isRetyped(exported.reference ?? '', cell)))
      return [exported];
    // A stored reference is found as it is written, even one that looks like a damaged number.
    const exact = byReference.get(foldForSearch(cell));
    if (exact || code === null) return exact ?? [];
    return byReference.get(foldForSearch(code)) ?? byNumber.get(code) ?? [];
  }

  return (cell, stamp, row) => {
    if (cell === '') return {};
    const reading = readCode(cell);
    const code = reading instanceof CellFault ? null : reading;
    const source = readStamp(stamp);
    const stamped = source ? byId.get(source.listingId) : undefined;
    // A manager may upload a colleague's export. One from another site has other listings' ids.
    const isOwnExport =
      source !== null && (source.agentId === agentId || stamped?.reference === cell);
    const exported = isOwnExport ? stamped : undefined;

    const [listing, other] = candidates(cell, code, exported);
    if (listing && listing.reference === other?.reference)
      return { fault: "Several of the firm's listings have this reference. Give each its own." };
    if (listing && other)
      return {
        fault: phrase('This can be {{reference}} or {{reference2}}. Type it in full.', {
          reference: listing.reference,
          reference2: other.reference,
        }),
      };
    const reference = listing?.reference ?? code;
    if (reference === null) return {};
    const key = foldForSearch(reference);
    const firstRow = firstRows.get(key);
    firstRows.set(key, firstRow ?? row);
    const fault = firstRow
      ? phrase('Row {{firstRow}} has this reference too.', { firstRow })
      : undefined;

    if (!isOwnExport) return { listing, fault };
    if (!exported) return { listing, fault, age: listing ? 'outdated' : 'deleted' };
    const values = valuesOf(exported);
    const isStampOf = (held: ListingValues): boolean => {
      const now = exportStamp(source.agentId, source.listingId, held);
      return hasLists ? stamp === now : withoutLists(stamp) === withoutLists(now);
    };
    // A community that the site has since read from the address is no news.
    const isCurrent =
      isStampOf(values) ||
      (values.areaId === readAddress(values.address ?? '').area?.id &&
        isStampOf({ ...values, areaId: null }));
    return { listing, fault, age: isCurrent ? undefined : 'outdated' };
  };
}
