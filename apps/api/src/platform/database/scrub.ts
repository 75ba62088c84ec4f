import { sql } from 'kysely';
import { isPostgres } from './dialect';
import type { Db } from './tables';

/** SQLite zeroes what is deleted, but its write-ahead log still holds the pages as they were. */
export async function emptyLog(db: Db): Promise<void> {
  if (!isPostgres(db)) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** Also drops what an earlier version deleted without zeroing it. It takes as long as copying the file. */
export async function rewriteFile(db: Db): Promise<void> {
  if (isPostgres(db)) return;
  await sql`vacuum`.execute(db);
  await emptyLog(db);
}
