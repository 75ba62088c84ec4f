import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { MODULES } from '../../modules';
import {
  copyKey,
  copySite,
  fetchBackup,
  inFolder,
  requireNoAccounts,
  type Copied,
} from '../../modules/backups';
import { migrate } from '../../platform/storage/open-database';
import { lastMigration } from '../../platform/database/schema-version';
import { sqliteFile } from '../../platform/database/sqlite-file';
import { hasLostKey } from '../../platform/database/secrets/lost-key';
import { unlock } from '../../platform/database/secrets/key-ring';
import { backupBucket, type Settings } from '../../platform/settings/settings';
import { openFileStore } from '../../platform/storage/open-file-store';
import { withStorage } from '../../platform/storage/open-storage';

type Restored = Copied & { lacksKey: boolean };

async function restoreFolder(settings: Settings, folder: string): Promise<Restored> {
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

/** From a folder, or from `s3://bucket/prefix/name`. */
export async function restore(settings: Settings, place: string): Promise<Restored> {
  if (!backupBucket(settings, place)) return restoreFolder(settings, path.resolve(place));
  const fetched = await mkdtemp(path.join(tmpdir(), 'agent-panel-restore-'));
  try {
    await fetchBackup(settings, place, fetched);
    return await restoreFolder(settings, fetched);
  } finally {
    await rm(fetched, { recursive: true });
  }
}
