import { incompatibilities } from '@agent-panel/domain/core';
import type { ReleaseManifest } from '@agent-panel/validation/core';
import type { Db } from '../../platform/database/tables';

/** What the deployed shell supplies, written by the server so that a release from any machine can be checked. */
export interface ShellVersionsTable {
  name: string;
  version: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    shellVersions: ShellVersionsTable;
  }
}

export async function recordShellVersions(db: Db, versions: Record<string, string>): Promise<void> {
  await db
    .insertInto('shellVersions')
    .values(Object.entries(versions).map(([name, version]) => ({ name, version })))
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((eb) => ({ version: eb.ref('excluded.version') })),
    )
    .execute();
  await db.deleteFrom('shellVersions').where('name', 'not in', Object.keys(versions)).execute();
}

export async function checkAgainstShell(
  db: Db,
  { name, hash, requires }: ReleaseManifest,
): Promise<void> {
  const rows = await db.selectFrom('shellVersions').selectAll().execute();
  if (rows.length === 0)
    throw new Error(
      "No server has run on this site. Check DATA_DIR or DATABASE_URL: they must be the server's own.",
    );

  const mismatches = incompatibilities(
    requires,
    Object.fromEntries(rows.map((row) => [row.name, row.version])),
  );
  if (mismatches.length > 0)
    throw new Error(`The deployed shell cannot run ${name} ${hash}: ${mismatches.join('; ')}.`);
}
