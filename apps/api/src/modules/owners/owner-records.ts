import type { ListingFile } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { readInBatches } from '../../platform/http/stream-rows';
import type { Condition } from '../../platform/search/filter-to-sql';
import { hidePerson, isFromTheirTime, type Aliases } from '../people';
import { filesWhere, presentFile, type FileRow } from './detail-queries';
import { holdDetails, writeDetails } from './detail-store';
import { changedRow } from './private-details-table';

const BATCH_ROWS = 200;

const ofFirm = (firmId: number): Condition => sql`listings."firmId" = ${firmId}`;

function rowsOfFirm(db: Db, firmId: number, personIds?: number[]): AsyncGenerator<FileRow[]> {
  const isTheirs: Condition = personIds
    ? sql`listings.id in (select "listingId" from ownerships where "personId" in (${sql.join([0, ...personIds])}) and until is null)`
    : sql`1 = 1`;
  const rows = filesWhere(db, ofFirm(firmId))
    .where(isTheirs)
    .orderBy('listings.id')
    .limit(BATCH_ROWS);
  return readInBatches((last) => rows.where('listings.id', '>', last?.listingId ?? 0).execute());
}

/** The private details of the firm's listings: all of them, or those that one person owns. */
export async function* filesOfFirm(
  db: Db,
  firmId: number,
  personIds?: number[],
): AsyncGenerator<ListingFile[]> {
  for await (const rows of rowsOfFirm(db, firmId, personIds)) yield rows.map(presentFile);
}

/** Undoing an import must not bring back an owner whom it replaced. */
async function forgetReplacedOwner(trx: Db, firmId: number, keys: string[]): Promise<void> {
  for (const key of keys) {
    await trx
      .updateTable('privateDetails')
      .set({ importId: null, beforeImport: null })
      .where(sql<boolean>`replace(lower("beforeImport"), ${key}, '') <> lower("beforeImport")`)
      .where('listingId', 'in', trx.selectFrom('listings').select('id').where(ofFirm(firmId)))
      .execute();
  }
}

/** The keys and notes of a listing outlast its owner, and may name them. */
async function hideInNotes(trx: Db, personIds: number[], owner: Aliases): Promise<void> {
  const owned = await trx
    .selectFrom('ownerships')
    .select('listingId')
    .where('personId', 'in', personIds)
    .execute();
  const rows = await holdDetails(trx, [0, ...owned.map(({ listingId }) => listingId)]);
  for (const before of rows.values()) {
    const keys = before.keys && hidePerson(before.keys, owner);
    const privateNotes = before.privateNotes && hidePerson(before.privateNotes, owner);
    if (keys === before.keys && privateNotes === before.privateNotes) continue;
    const after = changedRow(before.listingId, before, { keys, privateNotes });
    await writeDetails(trx, [{ before, after }]);
  }
}

/** Their name, phone, email, notes and link go. The unit and its tenancy stay. Returns of how many listings. */
export async function eraseOwner(
  trx: Db,
  firmId: number,
  personIds: number[],
  owner: Aliases,
): Promise<number> {
  const nobody = { ownerName: null, ownerPhone: null, ownerEmail: null, privateNotes: null };
  let erased = 0;
  for await (const rows of rowsOfFirm(trx, firmId, personIds)) {
    await writeDetails(
      trx,
      rows.map((before) => ({ before, after: changedRow(before.listingId, before, nobody) })),
    );
    erased += rows.length;
  }
  await trx
    .updateTable('priceProposals')
    .set({ note: null })
    .where(isFromTheirTime('priceProposals', personIds))
    .execute();
  await hideInNotes(trx, personIds, owner);
  await forgetReplacedOwner(trx, firmId, owner.addresses);
  return erased;
}
