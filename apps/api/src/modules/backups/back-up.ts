import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { requireKnownSchema } from '../../platform/database/schema-version';
import { sqliteFile } from '../../platform/database/sqlite-file';
import type { Settings } from '../../platform/settings/settings';
import { migrate } from '../../platform/storage/open-database';
import { withStorage } from '../../platform/storage/open-storage';
import { copySite, type Copied } from './copy-site';

// A backup is a data folder: a SQLite database and the files. So a later version opens one through
// the ordinary migrations, and restoring a SQLite site's own folder is how it moves to PostgreSQL.

export const inFolder = (settings: Settings, folder: string): Settings => ({
  ...settings,
  DATA_DIR: folder,
  DATABASE_URL: undefined,
  bucket: null,
});

export async function backUp(
  settings: Settings,
  folder: string,
  share?: (draft: string, key: string) => Promise<boolean>,
): Promise<Copied> {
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
        return copySite(site, backup, share && ((key) => share(draft, key)));
      });
    });
    await rename(draft, folder);
    return copied;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
