import type { ListingFile } from '@agent-panel/validation/deals';
import type { PersonQuery } from '@agent-panel/validation/firms';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { readInBatches } from '../../platform/http/stream-rows';
import type { Condition } from '../../platform/search/filter-to-sql';
import { removeDocuments } from '../documents';
import { filesWhere, presentFile, type FileRow } from './detail-queries';
import { writeDetails } from './detail-store';
import { changedRow } from './private-details-table';

const BATCH_ROWS = 200;

const ofFirm = (firmId: number): Condition => sql`listings."firmId" = ${firmId}`;

function rowsOfFirm(db: Db, firmId: number, person?: PersonQuery): AsyncGenerator<FileRow[]> {
  const isTheirs: Condition = person
    ? sql`("ownerPhone" = ${person.phone} or lower("ownerEmail") = ${person.email?.toLowerCase() ?? null})`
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
  person?: PersonQuery,
): AsyncGenerator<ListingFile[]> {
  for await (const rows of rowsOfFirm(db, firmId, person)) yield rows.map(presentFile);
}

/** Undoing an import must not bring back an owner whom it replaced. */
async function forgetReplacedOwner(
  trx: Db,
  firmId: number,
  { phone, email }: PersonQuery,
): Promise<void> {
  for (const key of [phone, email].flatMap((each) => each?.toLowerCase() ?? [])) {
    await trx
      .updateTable('privateDetails')
      .set({ importId: null, beforeImport: null })
      .where(sql<boolean>`replace(lower("beforeImport"), ${key}, '') <> lower("beforeImport")`)
      .where('listingId', 'in', trx.selectFrom('listings').select('id').where(ofFirm(firmId)))
      .execute();
  }
}

/** Their name, phone, email, notes, documents and link go. The unit and its tenancy stay. Returns of how many listings. */
export async function eraseOwner(trx: Db, firmId: number, person: PersonQuery): Promise<number> {
  const nobody = { ownerName: null, ownerPhone: null, ownerEmail: null, privateNotes: null };
  let erased = 0;
  for await (const rows of rowsOfFirm(trx, firmId, person)) {
    const ids = rows.map(({ listingId }) => listingId);
    await writeDetails(
      trx,
      rows.map((before) => ({ before, after: changedRow(before.listingId, before, nobody) })),
    );
    await removeDocuments(trx, sql`"listingId" in (${sql.join(ids)})`);
    await trx
      .updateTable('priceProposals')
      .set({ note: null })
      .where('listingId', 'in', ids)
      .execute();
    erased += ids.length;
  }
  await forgetReplacedOwner(trx, firmId, person);
  return erased;
}
