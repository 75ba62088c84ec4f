import { sql } from 'kysely';
import { isPostgres } from './dialect';
import type { Db } from './tables';

/** Told that a table is tiny, the planner would scan it for each row of an import that is filling it. */
const FEWEST_ROWS = 1000;
const GROWTH = 2;

/** Those that have doubled since they were last measured. */
async function grownTables(db: Db): Promise<string[]> {
  const { rows: tables } = await sql<{ name: string }>`
    select name from pragma_table_list where schema = 'main' and type = 'table' and not wr`.execute(
    db,
  );
  const measured = tables.some(({ name }) => name === 'sqlite_stat1')
    ? await sql<{ tbl: string; total: number }>`
        select tbl, max(cast(stat as integer)) as total from sqlite_stat1 group by tbl`.execute(db)
    : { rows: [] };

  const grown = [];
  for (const { name } of tables.filter((table) => !table.name.startsWith('sqlite_'))) {
    const known = measured.rows.find(({ tbl }) => tbl === name)?.total ?? 0;
    const enough = Math.max(FEWEST_ROWS, known * GROWTH);
    const reached = sql`select 1 from ${sql.table(name)} limit 1 offset ${sql.lit(enough - 1)}`;
    // The highest row id is found at once, and is rarely much more than the count.
    const { rows } =
      await sql`select 1 where (select max(rowid) from ${sql.table(name)}) >= ${sql.lit(enough)} and exists (${reached})`.execute(
        db,
      );
    if (rows.length > 0) grown.push(name);
  }
  return grown;
}

/**
 * Without statistics SQLite takes every index for equally selective, and may read a whole firm's
 * leads to find one agent's. PostgreSQL gathers its own.
 */
export async function gatherStatistics(db: Db): Promise<void> {
  if (isPostgres(db)) return;
  for (const table of await grownTables(db))
    await db.transaction().execute(async (trx) => {
      await sql`analyze ${sql.table(table)}`.execute(trx);
      // Its samples are copies of people's phones and emails, which an erasure would not reach.
      await sql`delete from sqlite_stat4`.execute(trx);
      // With no figure at all, the planner takes a small table for one of a million rows.
      await sql`insert into sqlite_stat1 select name, null, ${String(FEWEST_ROWS)} from pragma_table_list
        where schema = 'main' and type = 'table' and not wr and name not like 'sqlite_%'
          and name not in (select tbl from sqlite_stat1)`.execute(trx);
      // Other connections read the statistics again only when the schema has changed.
      await sql`create view "newStatistics" as select 1`.execute(trx);
      await sql`drop view "newStatistics"`.execute(trx);
    });
}
