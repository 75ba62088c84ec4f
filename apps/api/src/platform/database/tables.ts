import type { Kysely } from 'kysely';

/** Kysely's record of the migrations that have run. */
interface MigrationsTable {
  name: string;
}

/**
 * Each table's owner adds it here, by declaration merging. Columns keep to what SQLite and
 * PostgreSQL read back alike: flags are 0 or 1, times are ISO text in UTC, and a list that is only
 * ever read with its row is JSON text.
 */
export interface Tables {
  kysely_migration: MigrationsTable;
}

/** The database, or a transaction on it. Inside a transaction, using the outer handle hangs SQLite. */
export type Db = Kysely<Tables>;

export type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);
