import { sql, type TableMetadata } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { DOCUMENTS_FOLDER } from '../documents';
import { MEDIA_FOLDER } from '../media';
import { WORD_TABLES } from '../../platform/search/word-search';
import { KEY_FILE } from '../../platform/database/secrets/sealing';
import { RELEASES_FOLDER } from '../../platform/storage/file-store';
import type { Storage } from '../../platform/storage/open-storage';
import { postgresCopying } from './postgres-copying';
import { sqliteCopying } from './sqlite-copying';
import type { Row, TableCopying } from './table-copying';

export interface Copied {
  rows: number;
  files: number;
}

/** Takes a file into a backup in a cheaper way than by copying it, and says whether it has. */
export type ShareFile = (key: string) => Promise<boolean>;

const copyingFor = ({ settings }: Storage): TableCopying =>
  settings.DATABASE_URL ? postgresCopying : sqliteCopying;

/** An operator who set the generated key as their own has chosen to keep it apart. */
export async function copyKey(from: Storage, to: Storage): Promise<void> {
  const key = await from.files.read(KEY_FILE);
  if (key && key.toString() !== from.settings.ENCRYPTION_KEY) await to.files.write(KEY_FILE, key);
}

async function copyFiles(from: Storage, to: Storage, share?: ShareFile): Promise<number> {
  const keys = [
    ...(await from.files.list(MEDIA_FOLDER)),
    ...(await from.files.list(DOCUMENTS_FOLDER)),
    ...(await from.files.list(RELEASES_FOLDER)),
  ];
  for (const key of keys) {
    if (await share?.(key)) continue;
    const bytes = await from.files.read(key);
    if (bytes) await to.files.write(key, bytes);
  }
  await copyKey(from, to);
  return keys.length;
}

function insertRows(trx: Db, table: string, rows: Row[]): Promise<unknown> {
  const columns = Object.keys(rows[0] ?? {});
  const values = rows.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`);
  return sql`insert into ${sql.table(table)} (${sql.join(columns.map((column) => sql.id(column)))}) values ${sql.join(values)}`.execute(
    trx,
  );
}

/** How many documents wait to be encrypted. A site of an earlier version has no such column. */
async function countPlain(db: Db, schema: TableMetadata[]): Promise<number> {
  const documents = schema.find(({ name }) => name === 'documents');
  if (!documents?.columns.some(({ name }) => name === 'isSealed')) return 0;
  const plain = db
    .selectFrom('documents')
    .select(db.fn.countAll<number>().as('count'))
    .where('isSealed', '=', 0);
  return (await plain.executeTakeFirstOrThrow()).count;
}

export async function requireNoAccounts(db: Db): Promise<void> {
  if (await db.selectFrom('accounts').select('id').limit(1).executeTakeFirst())
    throw new Error(
      'The target already has accounts. Point DATA_DIR or DATABASE_URL at an empty site.',
    );
}

/**
 * Copies a site, as it is at one moment, into one that has no accounts. Either may be on SQLite or
 * PostgreSQL, on disk or in a bucket. The target gets all of the rows or none.
 */
export async function copySite(from: Storage, to: Storage, share?: ShareFile): Promise<Copied> {
  // Both are migrated alike, so their tables are the same. The SQLite side has no one else's.
  // Its word indexes fill themselves.
  const schemaOwner = from.settings.DATABASE_URL ? to : from;
  const schema = await schemaOwner.db.introspection.getTables();
  const tables = schema.map(({ name }) => name).filter((name) => !name.startsWith(WORD_TABLES));
  const [reader, writer] = [copyingFor(from), copyingFor(to)];
  const copied = { rows: 0, files: 0 };

  await to.db.transaction().execute(async (target) => {
    await from.db.transaction().execute(async (source) => {
      await reader.takeSnapshot(source);
      await writer.deferringForeignKeys(target, async () => {
        for (const table of tables) await sql`delete from ${sql.table(table)}`.execute(target);
        for (const table of tables) {
          for await (const rows of reader.batches(source, table)) {
            await insertRows(target, table, rows);
            copied.rows += rows.length;
          }
        }
      });
      for (const counter of await reader.readCounters(source))
        await writer.writeCounter(target, counter);
    });
    // A file is stored before any row names it, so listing files after the snapshot misses none.
    copied.files = await copyFiles(from, to, share);
    // Encrypting a document replaces its file, so the copy's row may name one that was gone.
    if ((await countPlain(from.db, schema)) < (await countPlain(target, schema)))
      throw new Error('Documents were being encrypted during the backup. Try again.');
  });
  return copied;
}
