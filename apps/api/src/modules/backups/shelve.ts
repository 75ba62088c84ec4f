import type { Settings } from '../../platform/settings/settings';
import { openShelf } from './open-shelf';
import { backupsToKeep } from './schedule';
import { backupName } from './shelf';

/** Makes the backup of this time, and gives its place. Old backups go only once the new one is whole. */
export async function shelve(settings: Settings, time: Date): Promise<string> {
  const shelf = await openShelf(settings);
  const name = backupName(time);
  await shelf.add(name);
  const others = (await shelf.names()).filter((other) => other !== name);
  await shelf.keepOnly(backupsToKeep([...others, name], settings));
  return shelf.placeOf(name);
}
