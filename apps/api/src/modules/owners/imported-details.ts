import type { Affiliated } from '@agent-panel/domain/core';
import type { PrivateDetails, PrivateDetailsInput } from '@agent-panel/validation/deals';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { privateDetailsSeenBy, listingsAmong } from '../listings';
import { forgetOwners } from '../people';
import { holdDetails, writeDetails } from './detail-store';
import { changedRow, detailsOf, type PrivateDetailsTable } from './private-details-table';

const ROWS_AT_ONCE = 200;

/** By listing. One whose details the caller may not know is left out. */
export async function visibleDetails(
  db: Db,
  caller: Affiliated,
  listingIds: number[],
): Promise<Map<number, PrivateDetails>> {
  const listings = await db
    .selectFrom('listings')
    .select('id')
    .where('id', 'in', listingIds)
    .where(privateDetailsSeenBy(caller))
    .execute();
  const rows = await db
    .selectFrom('privateDetails')
    .selectAll()
    .where('listingId', 'in', listingIds)
    .execute();
  const stored = new Map(rows.map((row) => [row.listingId, row]));
  return new Map(listings.map(({ id }) => [id, detailsOf(stored.get(id))]));
}

/** Each row keeps what it was, for an undo. */
export async function importDetails(
  trx: Db,
  importId: number,
  changes: { id: number; details: PrivateDetailsInput }[],
): Promise<void> {
  for (const batch of inBatches(changes, ROWS_AT_ONCE)) {
    const stored = await holdDetails(
      trx,
      batch.map(({ id }) => id),
    );
    const replacements = batch.map(({ id, details }) => {
      const before = stored.get(id);
      const beforeImport = before ? JSON.stringify(before) : null;
      return { before, after: { ...changedRow(id, before, details), importId, beforeImport } };
    });
    await writeDetails(trx, replacements);
  }
}

/** Puts back what an import replaced in these listings' details, unless they have changed since. Returns of how many. */
export async function revertDetails(
  trx: Db,
  caller: Affiliated,
  importId: number,
  listings: Condition,
): Promise<number> {
  const rows = await trx
    .selectFrom('privateDetails')
    .innerJoin('listings', 'listings.id', 'listingId')
    .selectAll('privateDetails')
    .where('privateDetails.importId', '=', importId)
    .where(listings)
    .where(privateDetailsSeenBy(caller))
    .execute();
  for (const batch of inBatches(rows, ROWS_AT_ONCE)) {
    const replacements = batch.map((before) => ({
      before,
      after: before.beforeImport
        ? (JSON.parse(before.beforeImport) as PrivateDetailsTable)
        : changedRow(before.listingId, undefined, {}),
    }));
    await writeDetails(trx, replacements);
    const hadNone = batch.flatMap(({ listingId, beforeImport }) => (beforeImport ? [] : listingId));
    if (hadNone.length === 0) continue;
    await trx.deleteFrom('privateDetails').where('listingId', 'in', hadNone).execute();
    await forgetOwners(trx, listingsAmong(hadNone));
  }
  return rows.length;
}
