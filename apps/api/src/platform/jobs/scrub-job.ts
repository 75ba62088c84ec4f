import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { isPostgres } from '../database/dialect';
import { emptyLog } from '../database/scrub';
import type { Db } from '../database/tables';
import { WORD_TABLES } from '../search/word-search';
import { defineJob } from './define-job';

const PAGES_AT_ONCE = 200;

/** FTS5's own way to optimise in steps: a negative count begins, and fewer than two changes mean that it is done. */
async function mergeIndex(db: Db, name: string): Promise<void> {
  const changes = async (): Promise<number> =>
    (await sql<{ total: number }>`select total_changes() as total`.execute(db)).rows[0]?.total ?? 0;
  for (let pages = -PAGES_AT_ONCE, isDone = false; !isDone; pages = PAGES_AT_ONCE) {
    await setImmediate();
    const before = await changes();
    await sql`insert into ${sql.table(name)} (${sql.id(name)}, rank) values ('merge', ${sql.lit(pages)})`.execute(
      db,
    );
    isDone = (await changes()) - before < 2;
  }
}

/** SQLite's word indexes only mark a deleted row, and keep its text in pieces of three letters until they are merged. */
export const scrubJob = defineJob<null>({
  name: 'scrub-indexes',
  title: 'Removing erased text from the search indexes',

  async run({ db }) {
    if (isPostgres(db)) return;
    const { rows } = await sql<{
      name: string;
    }>`select name from pragma_table_list where type = 'virtual'`.execute(db);
    for (const { name } of rows) if (name.startsWith(WORD_TABLES)) await mergeIndex(db, name);
    if (!(await emptyLog(db))) throw new Error('A backup or an import is reading the database.');
  },
});
