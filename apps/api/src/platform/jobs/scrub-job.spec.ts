import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { connect, LOCK_WAIT_MS } from '../database/connect';
import { sqliteFile } from '../database/sqlite-file';
import { scrubJob } from './scrub-job';

const folder = mkdtempSync(path.join(tmpdir(), 'scrub-'));
const db = connect({ DATA_DIR: folder });

afterAll(async () => {
  await db.destroy();
  rmSync(folder, { recursive: true });
});

it('does not wait for a backup that reads the log, and empties it at the next try', async () => {
  await sql`create table notes as select 'private' as note`.execute(db);
  const backup = new Sqlite(sqliteFile(folder));
  backup.exec('begin; select * from notes');
  await sql`delete from notes`.execute(db);

  const startedAt = Date.now();
  await expect(scrubJob.run({ db })).rejects.toThrow('is reading the database');
  expect(Date.now() - startedAt).toBeLessThan(LOCK_WAIT_MS);
  expect((await sql`pragma busy_timeout`.execute(db)).rows).toEqual([{ timeout: LOCK_WAIT_MS }]);

  backup.close();
  await scrubJob.run({ db });
  expect(statSync(`${sqliteFile(folder)}-wal`).size).toBe(0);
});
