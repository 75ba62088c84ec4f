import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { MODULES } from '../../modules';
import { migrate } from '../../platform/storage/open-database';
import { lastMigration, requireKnownSchema } from '../../platform/database/schema-version';
import { sqliteFile } from '../../platform/database/sqlite-file';
import { hasLostKey } from '../../platform/database/secrets/lost-key';
import { unlock } from '../../platform/database/secrets/key-ring';
import type { Settings } from '../../platform/settings/settings';
import { openFileStore } from '../../platform/storage/open-file-store';
import { withStorage } from '../../platform/storage/open-storage';
import { copyKey, copySite, requireNoAccounts, type Copied } from './copy-site';

// A backup is a data folder: a SQLite database and the files. So a later version opens one through
// the ordinary migrations, and restoring a SQLite site's own folder is how it moves to PostgreSQL.

const inFolder = (settings: Settings, folder: string): Settings => ({
  ...settings,
  DATA_DIR: folder,
  DATABASE_URL: undefined,
  bucket: null,
});

export async function backUp(settings: Settings, folder: string): Promise<Copied> {
  if (existsSync(folder)) throw new Error(`${folder} already exists. Name a new folder.`);
  if (!settings.DATABASE_URL && !existsSync(sqliteFile(settings.DATA_DIR)))
    throw new Error(`There is no site in ${settings.DATA_DIR}. Check DATA_DIR.`);

  // Only a finished backup gets the name.
  await mkdir(path.dirname(folder), { recursive: true });
  const draft = await mkdtemp(`${folder}.part-`);
  try {
    const copied = await withStorage(settings, async (site) => {
      const version = await requireKnownSchema(site.db);
      if (!version) throw new Error('The database is empty. Check DATA_DIR or DATABASE_URL.');
      return withStorage(inFolder(settings, draft), async (backup) => {
        await migrate(backup.db, backup.settings, version);
        return copySite(site, backup);
      });
    });
    await rename(draft, folder);
    return copied;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export async function restore(
  settings: Settings,
  folder: string,
): Promise<Copied & { lacksKey: boolean }> {
  if (!existsSync(sqliteFile(folder)))
    throw new Error(`${folder} is not a backup or a data folder.`);

  // A copy is migrated, since the backup must stay as it is.
  const scratch = await mkdtemp(path.join(tmpdir(), 'agent-panel-restore-'));
  try {
    const original = new Sqlite(sqliteFile(folder), { readonly: true });
    await original.backup(sqliteFile(scratch)).finally(() => original.close());
    const files = await openFileStore(inFolder(settings, folder));
    return await withStorage(inFolder(settings, scratch), (backup) =>
      withStorage(settings, async (site) => {
        if (await lastMigration(site.db)) await requireNoAccounts(site.db);
        await copyKey({ ...backup, files }, backup);
        for (const each of [backup, site]) await migrate(each.db, each.settings);
        const copied = await copySite({ ...backup, files }, site);
        // A migration may have made one for the copy.
        await copyKey(backup, site);
        await unlock(site);
        return { ...copied, lacksKey: await hasLostKey(site.db, MODULES) };
      }),
    );
  } finally {
    await rm(scratch, { recursive: true });
  }
}
