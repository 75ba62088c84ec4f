import { Migrator, type Kysely } from 'kysely';
import type { PoolConfig } from 'pg';
import type { Settings } from '../settings/settings';
import { openFileStore } from './open-file-store';
import { withCertificateAdvice } from '../database/certificate-advice';
import { connect } from '../database/connect';
import { MIGRATIONS } from '../database/migrations';
import { requireKnownSchema } from '../database/schema-version';
import { rewriteFile } from '../database/scrub';
import { readSecrets } from '../database/secrets/sealing';
import { gatherStatistics } from '../database/statistics';
import type { Db } from '../database/tables';

/** Up to the latest migration, or to the one that is named. */
export async function migrate(db: Db, settings: Settings, last?: string): Promise<void> {
  const before = await requireKnownSchema(db);
  const isPostgres = Boolean(settings.DATABASE_URL);
  const secretsFor = async (handle: Db) =>
    readSecrets({ db: handle, settings, files: await openFileStore(settings) });
  const getMigrations = async () =>
    Object.fromEntries(
      Object.entries(MIGRATIONS).map(([name, change]) => [
        name,
        {
          up: (handle: Db) =>
            change(handle as unknown as Kysely<unknown>, isPostgres, () => secretsFor(handle)),
        },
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
export async function openDatabase(settings: Settings, pool?: PoolConfig): Promise<Db> {
  const patient = connect(settings);
  await migrate(patient, settings)
    .then(() => gatherStatistics(patient))
    .finally(() => patient.destroy());
  return connect(settings, pool);
}
