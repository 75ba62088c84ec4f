import type { Affiliated } from '@agent-panel/domain/core';
import { isAnotherOwner } from '@agent-panel/domain/deals';
import type { PrivateDetailsInput } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { fileOwners } from '../contacts';
import { findConfidedListing, keepDespiteUndo, listingsAmong } from '../listings';
import { withdrawProposals } from './price-proposals';
import { changedRow, type PrivateDetailsTable } from './private-details-table';
import { endReportLinks } from './report-links';

export interface Replacement {
  before: PrivateDetailsTable | undefined;
  after: PrivateDetailsTable;
}

/** Reads rows and holds them, so that two changes of different fields both last. */
export async function holdDetails(
  trx: Db,
  listingIds: number[],
): Promise<Map<number, PrivateDetailsTable>> {
  const rows = await trx
    .updateTable('privateDetails')
    .set({ createdAt: sql.ref('createdAt') })
    .where('listingId', 'in', listingIds)
    .returningAll()
    .execute();
  return new Map(rows.map((row) => [row.listingId, row]));
}

/** The one way in which private details change. The owner's contact follows, and a former owner's link ends. */
export async function writeDetails(trx: Db, replacements: Replacement[]): Promise<void> {
  const rows = replacements.map(({ after }) => after);
  if (!rows[0]) return;
  const fromNewRow = Object.keys(rows[0]).map((name) => [name, sql.ref(`excluded.${name}`)]);
  await trx
    .insertInto('privateDetails')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('listingId').doUpdateSet(Object.fromEntries(fromNewRow)),
    )
    .execute();
  await fileOwners(
    trx,
    rows.map(({ listingId }) => listingId),
  );
  const passedOn = replacements
    .filter(({ before, after }) => isAnotherOwner(before ?? {}, after))
    .map(({ after }) => after.listingId);
  if (passedOn.length === 0) return;
  await endReportLinks(trx, listingsAmong(passedOn));
  await withdrawProposals(trx, passedOn);
}

/** It needs no review, and is no event of the listing's, whose history its reviewers read. */
export function saveDetails(
  db: Db,
  caller: Affiliated,
  listingId: number,
  change: PrivateDetailsInput,
): Promise<void> {
  return atomically(db, async (trx) => {
    await findConfidedListing(trx, caller, listingId);
    await keepDespiteUndo(trx, listingId);
    const before = (await holdDetails(trx, [listingId])).get(listingId);
    await writeDetails(trx, [{ before, after: changedRow(listingId, before, change) }]);
  });
}
