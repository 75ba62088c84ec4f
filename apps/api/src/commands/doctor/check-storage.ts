import { constants, existsSync } from 'node:fs';
import { access, stat, statfs } from 'node:fs/promises';
import { MODULES } from '../../modules';
import { lastDueTime, NO_SCHEDULE, openShelf, readBackupState } from '../../modules/backups';
import { requireCurrentSchema } from '../../platform/database/schema-version';
import { unlock } from '../../platform/database/secrets/key-ring';
import { hasLostKey, LOST_KEY } from '../../platform/database/secrets/lost-key';
import { KEY_FILE } from '../../platform/database/secrets/sealing';
import { sqliteFile } from '../../platform/database/sqlite-file';
import { backupBucket, type Settings } from '../../platform/settings/settings';
import { withStorage, type Storage } from '../../platform/storage/open-storage';
import { fail, ok, warn, type Finding } from './finding';

const GIGABYTE = 1024 ** 3;
/** How long a backup that is due may take before it counts as missed. */
const GRACE_MS = 3 * 3600_000;

/** Opening a SQLite site that is not there would make one. */
async function onSite(
  settings: Settings,
  check: (site: Storage) => Promise<Finding>,
): Promise<Finding> {
  if (!settings.DATABASE_URL && !existsSync(sqliteFile(settings.DATA_DIR)))
    return fail(`There is no site in ${settings.DATA_DIR}. Check DATA_DIR.`);
  return withStorage(settings, async (site) => {
    await requireCurrentSchema(site.db);
    return check(site);
  });
}

export const checkKey = (settings: Settings): Promise<Finding> =>
  onSite(settings, async (site) => {
    // Asked first, since unlocking would make a new one.
    if (!settings.ENCRYPTION_KEY && !(await site.files.read(KEY_FILE)))
      return fail(
        `There is none. Put ${KEY_FILE} back from a backup, or set ENCRYPTION_KEY to the key that the site had.`,
      );
    await unlock(site);
    if (await hasLostKey(site.db, MODULES)) return fail(LOST_KEY);
    return ok(
      settings.ENCRYPTION_KEY
        ? 'ENCRYPTION_KEY opens what is stored. No backup holds it, so keep a copy elsewhere.'
        : 'The generated key opens what is stored. Backups hold it, so guard them.',
    );
  });

export async function checkDisk(settings: Settings): Promise<Finding> {
  const { DATA_DIR, DATABASE_URL, BACKUP_TO, bucket } = settings;
  const folders = [
    ...(DATABASE_URL && bucket ? [] : [DATA_DIR]),
    ...(BACKUP_TO && !backupBucket(settings, BACKUP_TO) && existsSync(BACKUP_TO)
      ? [BACKUP_TO]
      : []),
  ];
  const rooms = [];
  for (const folder of folders) {
    if (await access(folder, constants.W_OK).catch(() => true))
      return fail(`${folder} cannot be written. Make it, and give it to the server's user.`);
    const { bavail, bsize } = await statfs(folder);
    const free = (bavail * bsize) / GIGABYTE;
    const room = `${folder} has ${free.toFixed(1)} GB free.`;
    if (free < 1) return (free < 0.1 ? fail : warn)(`${room} Make room, or enlarge the disk.`);
    rooms.push(room);
  }
  const [data, backups] = await Promise.all(folders.map((folder) => stat(folder)));
  if (backups && backups.dev === data?.dev)
    return warn(
      `${rooms[0]} The backups are on that disk too, and would be lost with it. Copy them elsewhere, or set BACKUP_TO to a bucket.`,
    );
  return ok(rooms.join(' ') || 'The site keeps nothing on this disk.');
}

export const checkBackup = (settings: Settings): Promise<Finding> =>
  onSite(settings, async (site) => {
    const { schedule, last, failure } = await readBackupState(site);
    if (!schedule) return warn(NO_SCHEDULE);
    if (failure)
      return fail(
        `It failed at ${failure.at}: ${failure.error}. Mend that, then press Back Up Now under Background Work.`,
      );
    if (!last)
      return warn(
        'There is none yet. The first is made within a minute of the server having an account.',
      );
    if (last.at < lastDueTime(schedule.times, new Date(Date.now() - GRACE_MS)))
      return fail(
        `The last one is from ${last.at}. Check that the server runs, with BACKUP_TO set.`,
      );
    const shelf = await openShelf(settings);
    return (await shelf.names()).map(shelf.placeOf).includes(last.place)
      ? ok(`The last one is ${last.place}.`)
      : fail(`${last.place} is not in ${schedule.to}. Press Back Up Now under Background Work.`);
  });
