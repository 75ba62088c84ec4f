import { Migrator, type Kysely } from 'kysely';
import { connect, type DatabaseSettings } from './connect';
import { MIGRATIONS } from './migrations';
import type { Db } from './tables';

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
export async function openDatabase(settings: DatabaseSettings): Promise<Db> {
  const db = connect(settings);
  await migrate(db, Boolean(settings.DATABASE_URL));
  return db;
}
