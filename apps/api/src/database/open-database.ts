import { mkdirSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  Kysely,
  Migrator,
  PostgresDialect,
  SqliteAdapter,
  SqliteDialect,
  type Dialect,
} from 'kysely';
import pg from 'pg';
import type { Settings } from '../settings';
import { MIGRATIONS } from './migrations';
import type { Db, Tables } from './tables';

/** SQLite can roll a migration back, but Kysely's own adapter does not ask it to. */
class TransactionalSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function sqlite(folder: string): Dialect {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Sqlite(path.join(folder, 'agent-panel.sqlite'));
  database.pragma('journal_mode = WAL');
  // A WAL database reopens with NORMAL, which can lose acknowledged writes in a power cut.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  return Object.assign(new SqliteDialect({ database }), {
    createAdapter: () => new TransactionalSqliteAdapter(),
  });
}

function postgres(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  // Counts are bigints, which pg would hand over as text.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000 });
  // The pool replaces a connection that drops; without a listener the event would end the process.
  pool.on('error', () => undefined);
  return new PostgresDialect({ pool });
}

async function migrate(db: Db, isPostgres: boolean): Promise<void> {
  const getMigrations = async () =>
    Object.fromEntries(
      Object.entries(MIGRATIONS).map(([name, change]) => [
        name,
        { up: (handle: Kysely<unknown>) => change(handle, isPostgres) },
      ]),
    );
  const { error } = await new Migrator({ db, provider: { getMigrations } }).migrateToLatest();
  if (error) throw error;
}

/** Opens the site's database and brings it up to date. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: Settings): Promise<Db> {
  const db = new Kysely<Tables>({
    dialect: DATABASE_URL ? postgres(DATABASE_URL) : sqlite(DATA_DIR),
  });
  await migrate(db, Boolean(DATABASE_URL));
  return db;
}
