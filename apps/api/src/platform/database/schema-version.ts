import { withCertificateAdvice } from './certificate-advice';
import { MIGRATIONS } from './migrations';
import type { Db } from './tables';

/** The name of the site's last migration. Null for a database that has none. */
export async function lastMigration(db: Db): Promise<string | null> {
  const tables = await db.introspection
    .getTables({ withInternalKyselyTables: true })
    .catch((error: unknown) => Promise.reject(withCertificateAdvice(error)));
  if (!tables.some(({ name }) => name === 'kysely_migration')) return null;
  const rows = await db.selectFrom('kysely_migration').select('name').execute();
  return (
    rows
      .map(({ name }) => name)
      .sort()
      .at(-1) ?? null
  );
}

const LATEST = Object.keys(MIGRATIONS).at(-1) ?? '';

/** For a command that works on a few tables. It may run on a later version's site, as a team's does. */
export async function requireCurrentSchema(db: Db): Promise<void> {
  const last = await lastMigration(db);
  if (!last)
    throw new Error(
      "No server has run on this site. Check DATA_DIR or DATABASE_URL: they must be the server's own.",
    );
  if (last < LATEST)
    throw new Error(
      `This command needs migration ${LATEST}, and the site is at ${last}. Deploy this version of the server first, or use the deployed version's command. Nothing was changed.`,
    );
}

/** For work on the whole database, which must know every table. Returns the site's last migration. */
export async function requireKnownSchema(db: Db): Promise<string | null> {
  const last = await lastMigration(db);
  if (last && !(last in MIGRATIONS))
    throw new Error(
      `The database is at migration ${last}, and this version knows only up to ${LATEST}. Use a version that has ${last}. Nothing was changed.`,
    );
  return last;
}
