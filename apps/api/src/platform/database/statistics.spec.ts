import { sql } from 'kysely';
import { setUpSite } from '../../testing/test-site';
import { gatherStatistics } from './statistics';

// PostgreSQL gathers its own.
const site = setUpSite({ DATABASE_URL: undefined });

it("measures a table once it is large and each time it doubles, for the readers' connection too", async () => {
  const { db } = site;
  await sql`create table grown (firm integer, agent integer)`.execute(db);
  await sql`create index "byAgent" on grown (agent)`.execute(db);
  await sql`create index "byFirm" on grown (firm)`.execute(db);
  async function measuredAfter(more) {
    await sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${more})
      insert into grown select 1, i from n`.execute(db);
    await gatherStatistics(db);
    const stats = db.selectFrom('sqlite_stat1').select('stat').where('idx', '=', 'byFirm');
    return (await stats.executeTakeFirst().catch(() => undefined))?.stat;
  }
  async function indexUsed() {
    const query = db.selectFrom('grown').selectAll().where('firm', '=', 1).where('agent', '=', 7);
    // A plan alone does not make a connection look at the schema again.
    await query.execute();
    const [{ detail }] = await query.explain(undefined, sql`query plan`);
    return /by\w+/.exec(detail)[0];
  }

  expect(await measuredAfter(10)).toBeUndefined();
  expect([await measuredAfter(1490), await indexUsed()]).toEqual(['1500 1500', 'byAgent']);
  expect(await measuredAfter(1000)).toBe('1500 1500');
  expect(await measuredAfter(500)).toBe('3000 3000');
});
