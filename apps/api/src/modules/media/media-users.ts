import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db, Tables } from '../../platform/database/tables';

const ROWS_AT_ONCE = 200;
const UPLOAD_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

type Row = Record<string, unknown>;

/** Each table, with the columns of its primary key. */
export const mediaUsers = new Map<string, string[]>();

/**
 * For a higher module to call in `prepare`. No upload is purged while any column of this table
 * names it, in whatever form: a path, a whole URL, JSON or a link in a text.
 */
export function keepMediaNamedIn<Table extends keyof Tables>(
  table: Table,
  ...primaryKey: (keyof Tables[Table] & string)[]
): void {
  mediaUsers.set(table, primaryKey);
}

async function* rowsOf(db: Db, table: string, key: string[]): AsyncGenerator<Row> {
  const columns = sql.join(key.map((name) => sql.id(name)));
  let rest = sql``;
  for (;;) {
    const { rows } = await sql<Row>`
      select * from ${sql.id(table)} ${rest} order by ${columns} limit ${ROWS_AT_ONCE}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield* rows;
    rest = sql`where (${columns}) > (${sql.join(key.map((name) => last[name]))})`;
    // SQLite answers without leaving the thread, so requests would otherwise wait for the whole table.
    await setImmediate();
  }
}

const uploadsNamedIn = (row: object): string[] =>
  Object.values(row)
    .flatMap((value) => (typeof value === 'string' && value.match(UPLOAD_ID)) || [])
    .map((id) => id.toLowerCase());

/** Takes out of `ids` every upload that a record names. */
export async function dropUsed(db: Db, ids: Set<string>): Promise<void> {
  for (const [table, key] of mediaUsers)
    for await (const row of rowsOf(db, table, key))
      for (const id of uploadsNamedIn(row)) ids.delete(id);
}

/** Starts the grace of the owner's uploads in records that are being deleted. One that is still used elsewhere stays. */
export async function releaseMediaOf(db: Db, ownerId: number, rows: object[]): Promise<void> {
  const ids = [...new Set(rows.flatMap(uploadsNamedIn))];
  if (ids.length === 0) return;
  await db
    .updateTable('uploads')
    .set({ unusedSince: new Date().toISOString() })
    .where('id', 'in', ids)
    .where('ownerId', '=', ownerId)
    .execute();
}
