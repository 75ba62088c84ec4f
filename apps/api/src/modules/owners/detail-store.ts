import { isDeepStrictEqual } from 'node:util';
import type { Affiliated } from '@agent-panel/domain/core';
import { isAnotherOwner } from '@agent-panel/domain/deals';
import type { PrivateDetails, PrivateDetailsInput } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { findPrivateListing, keepDespiteUndo, listingsAmong } from '../listings';
import { followOwner, isSameOwner, recordsOf, type Mention, type PersonCorrected } from '../people';
import { withdrawProposals } from './price-proposals';
import { changedRow, detailsOf, type PrivateDetailsTable } from './private-details-table';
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

function ownerIn(row: PrivateDetailsTable | undefined): Mention | null {
  const name = row?.ownerName ?? row?.ownerPhone ?? row?.ownerEmail;
  return row && name ? { name, phone: row.ownerPhone, email: row.ownerEmail } : null;
}

function endsLink({ before, after }: Replacement): boolean {
  const [was, is] = [ownerIn(before), ownerIn(after)];
  return (
    isAnotherOwner(before ?? {}, after) || (was !== null && is !== null && !isSameOwner(was, is))
  );
}

/** A link that was sent to another owner, or to an address which this one no longer has, ends. */
async function storeDetails(trx: Db, replacements: Replacement[]): Promise<void> {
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
  const passedOn = replacements.filter(endsLink).map(({ after }) => after.listingId);
  if (passedOn.length === 0) return;
  await endReportLinks(trx, listingsAmong(passedOn));
  await withdrawProposals(trx, passedOn);
}

/** The one way in which private details change. The owner's person follows. */
export async function writeDetails(trx: Db, replacements: Replacement[]): Promise<void> {
  await storeDetails(trx, replacements);
  const changes = new Map(
    replacements
      .map(
        ({ before, after }) =>
          [after.listingId, { before: ownerIn(before), after: ownerIn(after) }] as const,
      )
      .filter(([, { before, after }]) => !isDeepStrictEqual(before, after)),
  );
  if (changes.size === 0) return;
  const listings = await trx
    .selectFrom('listings')
    .select(['id as listingId', 'agentId', 'firmId'])
    .where(listingsAmong([...changes.keys()]))
    .orderBy('id')
    .execute();
  for (const listing of listings)
    await followOwner(trx, {
      before: null,
      after: null,
      ...listing,
      ...changes.get(listing.listingId),
    });
}

export async function correctOwner(trx: Db, { personId, correct }: PersonCorrected): Promise<void> {
  const owned = (await recordsOf(trx, [personId])).flatMap(({ listingId }) => listingId ?? []);
  for (const before of (await holdDetails(trx, [0, ...owned])).values()) {
    const said = ownerIn(before);
    const now = said && correct(said);
    if (!now || now === said) continue;
    const ownerName = now.name === said.name ? before.ownerName : now.name;
    const after = changedRow(before.listingId, before, {
      ownerName,
      ownerPhone: now.phone,
      ownerEmail: now.email,
    });
    await storeDetails(trx, [{ before, after }]);
  }
}

/** It needs no review, and is no event of the listing's, whose history its reviewers read. */
export function saveDetails(
  db: Db,
  caller: Affiliated,
  listingId: number,
  change: PrivateDetailsInput,
): Promise<void> {
  return atomically(db, async (trx) => {
    await findPrivateListing(trx, caller, listingId);
    await keepDespiteUndo(trx, listingId);
    const before = (await holdDetails(trx, [listingId])).get(listingId);
    await writeDetails(trx, [{ before, after: changedRow(listingId, before, change) }]);
  });
}

export type Occupation = Pick<PrivateDetails, 'occupancy' | 'tenancyEnd' | 'currentRent'>;

/** For a lease, whoever made it. `decide` gets the present state, and gives null to leave it. Returns the state after. */
export async function changeOccupation(
  trx: Db,
  listingId: number,
  decide: (now: Occupation) => Occupation | null,
): Promise<Occupation> {
  const before = (await holdDetails(trx, [listingId])).get(listingId);
  const { occupancy, tenancyEnd, currentRent } = detailsOf(before);
  const now = { occupancy, tenancyEnd, currentRent };
  const next = decide(now);
  if (next) await writeDetails(trx, [{ before, after: changedRow(listingId, before, next) }]);
  return next ?? now;
}
