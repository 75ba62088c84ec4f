import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { sqliteFile } from '../../platform/database/sqlite-file';
import type { Settings } from '../../platform/settings/settings';
import { openFileStore } from '../../platform/storage/open-file-store';
import { withStorage } from '../../platform/storage/open-storage';
import { copySite, type Copied } from './copy-site';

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
    const copied = await withStorage(settings, (site) =>
      withStorage(inFolder(settings, draft), (backup) => copySite(site, backup)),
    );
    await rename(draft, folder);
    return copied;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export async function restore(settings: Settings, folder: string): Promise<Copied> {
  if (!existsSync(sqliteFile(folder)))
    throw new Error(`${folder} is not a backup or a data folder.`);

  // Opening a database migrates it, and the backup must stay as it is.
  const scratch = await mkdtemp(path.join(tmpdir(), 'agent-panel-restore-'));
  try {
    const original = new Sqlite(sqliteFile(folder), { readonly: true });
    await original.backup(sqliteFile(scratch)).finally(() => original.close());
    const files = await openFileStore(inFolder(settings, folder));
    return await withStorage(inFolder(settings, scratch), (backup) =>
      withStorage(settings, (site) => copySite({ ...backup, files }, site)),
    );
  } finally {
    await rm(scratch, { recursive: true });
  }
}
