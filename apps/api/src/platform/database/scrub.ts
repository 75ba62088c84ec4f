import { sql } from 'kysely';
import { LOCK_WAIT_MS } from './connect';
import { isPostgres } from './dialect';
import type { Db } from './tables';

const SHORT_WAIT_MS = 50;

const checkpoint = sql<{ busy: number }>`pragma wal_checkpoint(truncate)`;

/**
 * SQLite zeroes what is deleted, but its write-ahead log still holds the pages as they were. False if
 * a backup still reads them: SQLite would wait for it by holding the thread, and so every request.
 */
export async function emptyLog(db: Db): Promise<boolean> {
  if (isPostgres(db)) return true;
  const waitFor = (ms: number) => sql`pragma busy_timeout = ${sql.lit(ms)}`.execute(db);
  await waitFor(SHORT_WAIT_MS);
  const { rows } = await checkpoint.execute(db).finally(() => waitFor(LOCK_WAIT_MS));
  return rows[0]?.busy === 0;
}

/** Also drops what an earlier version deleted without zeroing it. It takes as long as copying the file. */
export async function rewriteFile(db: Db): Promise<void> {
  if (isPostgres(db)) return;
  await sql`vacuum`.execute(db);
  await checkpoint.execute(db);
}
