import { mkdirSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  PostgresDialect,
  SqliteAdapter,
  SqliteIntrospector,
  type Dialect,
  type SqliteDatabase,
} from 'kysely';
import pg from 'pg';
import type { Settings } from '../settings/settings';
import { KeyRing } from './secrets/key-ring';
import { WrittenLimitsCompiler } from './sqlite-compiler';
import { readerAndWriterDriver } from './sqlite-driver';
import { sqliteFile } from './sqlite-file';
import { keepingStatements } from './sqlite-statements';
import type { Db, Tables } from './tables';

export type DatabaseSettings = Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>;

export const LOCK_WAIT_MS = 5000;

/** On PostgreSQL, so that requests which wait behind one long write give their connections back. */
export const FOR_REQUESTS: pg.PoolConfig = {
  max: 20,
  lock_timeout: LOCK_WAIT_MS,
  statement_timeout: 30_000,
};

/** SQLite can roll a migration back, but Kysely's own adapter does not ask it to. */
class TransactionalSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function openSqlite(folder: string): SqliteDatabase {
  const database = new Sqlite(sqliteFile(folder), { timeout: LOCK_WAIT_MS });
  database.pragma('journal_mode = WAL');
  // A WAL database reopens with NORMAL, which can lose acknowledged writes in a power cut.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  // Otherwise an erased person stays readable in the file's free space.
  database.pragma('secure_delete = ON');
  return keepingStatements(database);
}

function sqlite(folder: string): Dialect {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return {
    createDriver: () => readerAndWriterDriver(() => openSqlite(folder)),
    createAdapter: () => new TransactionalSqliteAdapter(),
    createQueryCompiler: () => new WrittenLimitsCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

function postgres(config: pg.PoolConfig): Dialect {
  const types = new pg.TypeOverrides();
  // Counts are bigints, which pg would hand over as text.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ types, connectionTimeoutMillis: 10_000, ...config });
  // The pool replaces a connection that drops; without a listener the event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({
    pool,
    async onCreateConnection(connection) {
      // Compiling a large firm's query takes longer than it saves.
      await connection.executeQuery(CompiledQuery.raw('set jit = off'));
      // The default is for spinning disks, and would read all leads to find a month's.
      await connection.executeQuery(CompiledQuery.raw('set random_page_cost = 1.1'));
    },
  });
}

export function connect(
  { DATABASE_URL, DATA_DIR }: DatabaseSettings,
  pool: pg.PoolConfig = {},
): Db {
  return new Kysely<Tables>({
    dialect: DATABASE_URL
      ? postgres({ connectionString: DATABASE_URL, ...pool })
      : sqlite(DATA_DIR),
    plugins: [new KeyRing()],
  });
}
