import { Migrator, type Kysely } from 'kysely';
import type { PoolConfig } from 'pg';
import { withCertificateAdvice } from './certificate-advice';
import { connect, type DatabaseSettings } from './connect';
import { MIGRATIONS } from './migrations';
import { requireKnownSchema } from './schema-version';
import { rewriteFile } from './scrub';
import { gatherStatistics } from './statistics';
import type { Db } from './tables';

/** Up to the latest migration, or to the one that is named. */
export async function migrate(db: Db, settings: DatabaseSettings, last?: string): Promise<void> {
  const before = await requireKnownSchema(db);
  const isPostgres = Boolean(settings.DATABASE_URL);
  const getMigrations = async () =>
    Object.fromEntries(
      Object.entries(MIGRATIONS).map(([name, change]) => [
        name,
        { up: (handle: Kysely<unknown>) => change(handle, isPostgres) },
      ]),
    );
  const migrator = new Migrator({ db, provider: { getMigrations } });
  const { error, results = [] } = await (last
    ? migrator.migrateTo(last)
    : migrator.migrateToLatest());
  if (error) throw withCertificateAdvice(error);
  if (before && results.length > 0) await rewriteFile(db);
}

/** Brings the site's database up to date, which has no time limit, and opens it. */
export async function openDatabase(settings: DatabaseSettings, pool?: PoolConfig): Promise<Db> {
  const patient = connect(settings);
  await migrate(patient, settings)
    .then(() => gatherStatistics(patient))
    .finally(() => patient.destroy());
  return connect(settings, pool);
}
