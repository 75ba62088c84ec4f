import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { readInBatches } from '../../platform/http/stream-rows';
import type { Condition } from '../../platform/search/filter-to-sql';
import { identitiesOf, identityLinks } from './identity/identity-store';
import { readStamp } from './keepers';
import { clientsDeals } from './parties';
import { hitsWhere } from './screening/hits';

const BATCH_ROWS = 200;

/** Some people, and the deals in which they are the client or the owner. */
interface People {
  ids: number[];
  deals: Condition;
}

const amongIds = (ids: number[]): Condition => sql`"personId" in (${sql.join([0, ...ids])})`;
const asClient = ({ ids }: People): Condition =>
  sql`"dealId" in (select id from deals where ${clientsDeals(ids)})`;

/** The other side's papers are not theirs. */
function theirItems(people: People): Condition {
  const side = sql`case when ${asClient(people)} then 'client' else 'owner' end`;
  return sql`("dealId" in (select id from deals where ${people.deals}) and about in ('both', ${side}))`;
}

/** Rows of `documents`: their own, and those of their items in deals' files. */
export const complianceDocuments = (people: People): Condition => sql`(
  documents."personId" in (${sql.join([0, ...people.ids])})
  or (documents."dealId", documents."itemKey") in (select "dealId", key from "fileItems" where ${theirItems(people)}))`;

/** Rows of `deals` whose record of them must outlast an erasure, won or not. */
export const withSuspicion = (people: People): Condition => sql`(
  deals.id in (select "dealId" from "screeningHits" where ${amongIds(people.ids)})
  or (${people.deals} and deals.id in (select "dealId" from "dealFiles" where "needsReport" = 1)))`;

/** What they told the firm or gave it. No rating, match or report is among it. */
export async function complianceExport(db: Db, people: People): Promise<object> {
  const paid = await db
    .selectFrom('dealFiles')
    .select(['dealId', 'payments'])
    .where(asClient(people))
    .orderBy('dealId')
    .execute();
  return {
    identities: (await identitiesOf(db, people.ids)).map(({ facts }) => facts),
    papers: await db
      .selectFrom('fileItems')
      .select(['dealId', 'label', 'number', 'expiresOn'])
      .where(theirItems(people))
      .orderBy('dealId')
      .orderBy('key')
      .execute(),
    payments: paid.flatMap(({ dealId, payments }) =>
      (JSON.parse(payments ?? '[]') as object[]).map((payment) => ({ dealId, ...payment })),
    ),
  };
}

/** For a locked file, which only a manager opens. */
export async function complianceRecord(db: Db, people: People): Promise<object> {
  return {
    ...(await complianceExport(db, people)),
    ratings: (await identitiesOf(db, people.ids)).map(({ risk, rated, checked }) => ({
      risk,
      rated: readStamp(rated),
      checked: readStamp(checked),
    })),
    hits: await hitsWhere(db, amongIds(people.ids)),
  };
}

/** Before they and their leads are deleted. A match loses who it was about and why, and still holds its deal. */
export async function forgetParties(trx: Db, people: People): Promise<void> {
  await identityLinks.end(trx, people.ids);
  await trx.deleteFrom('fileItems').where(theirItems(people)).execute();
  for (const { dealId, payments } of await trx
    .selectFrom('dealFiles')
    .selectAll()
    .where(asClient(people))
    .execute()) {
    const figures = (JSON.parse(payments ?? '[]') as object[]).map((payment) => ({
      ...payment,
      reference: null,
    }));
    await trx
      .updateTable('dealFiles')
      .set({ payments: JSON.stringify(figures) })
      .where('dealId', '=', dealId)
      .execute();
  }
  for (const { id, match } of await hitsWhere(trx, amongIds(people.ids))) {
    const unnamed = { ...match, reference: '', name: '', matchedName: '', details: '' };
    await trx
      .updateTable('screeningHits')
      .set({ partyName: '', key: String(id), match: JSON.stringify(unnamed), decisions: '[]' })
      .where('id', '=', id)
      .execute();
  }
}

/** For a firm's own export. Matches and documents are in the download of its deals' files. */
export function identitiesOfFirm(db: Db, firmId: number): AsyncGenerator<object[]> {
  const all = db
    .selectFrom('identities')
    .innerJoin('people', 'people.id', 'personId')
    .select('personId')
    .where('bookId', '=', firmId)
    .orderBy('personId')
    .limit(BATCH_ROWS);
  return readInBatches<{ personId: number }>(async (last) => {
    const rows = await all.where('personId', '>', last?.personId ?? 0).execute();
    return (
      await identitiesOf(
        db,
        rows.map(({ personId }) => personId),
      )
    )
      .map(({ personId, facts, risk }) => ({ personId, ...facts, risk }))
      .sort((one, other) => one.personId - other.personId);
  });
}
