import { Migrator, type Kysely } from 'kysely';
import { connect, type DatabaseSettings } from './connect';
import { MIGRATIONS } from './migrations';
import type { Db } from './tables';

/** Up to the latest migration, or to the one that is named. */
export async function migrate(db: Db, settings: DatabaseSettings, last?: string): Promise<void> {
  const isPostgres = Boolean(settings.DATABASE_URL);
  const getMigrations = async () =>
    Object.fromEntries(
      Object.entries(MIGRATIONS).map(([name, change]) => [
        name,
        { up: (handle: Kysely<unknown>) => change(handle, isPostgres) },
      ]),
    );
  const migrator = new Migrator({ db, provider: { getMigrations } });
  const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error) throw error;
}

/** Opens the site's database and brings it up to date. */
export async function openDatabase(settings: DatabaseSettings): Promise<Db> {
  const db = connect(settings);
  await migrate(db, settings);
  return db;
}
