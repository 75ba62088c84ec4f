import { backupBucket, type Settings } from '../../platform/settings/settings';
import { bucketStore } from '../../platform/storage/bucket-store';
import { bucketShelf } from './bucket-shelf';
import { folderShelf } from './folder-shelf';
import type { Shelf } from './shelf';

export const NO_SCHEDULE = 'No backups are scheduled. Set BACKUP_TO to a folder or a bucket.';

export async function openShelf(settings: Settings): Promise<Shelf> {
  const { BACKUP_TO } = settings;
  if (!BACKUP_TO) throw new Error(NO_SCHEDULE);
  const bucket = backupBucket(settings, BACKUP_TO);
  return bucket
    ? bucketShelf(settings, await bucketStore(bucket), BACKUP_TO)
    : folderShelf(settings, BACKUP_TO);
}
