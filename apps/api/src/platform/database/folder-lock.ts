import { mkdirSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';

/**
 * Two servers on one SQLite database would fail each other's saves. The lock is the operating
 * system's, so it ends with its process and is never stale. Returns the function that lifts it.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Sqlite(path.join(folder, 'server.lock'), { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new Error(
      `Another server is running on ${folder}. Stop it, or use PostgreSQL for several instances.`,
      { cause: error },
    );
  }
  return () => void lock.close();
}
