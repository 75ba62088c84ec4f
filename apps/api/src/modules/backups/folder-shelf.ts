import { existsSync } from 'node:fs';
import { link, mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Settings } from '../../platform/settings/settings';
import { backUp } from './back-up';
import { isBackupName, type Shelf } from './shelf';

/** False if there is no such file, or if the disk has no hard links. */
async function linked(earlier: string, file: string): Promise<boolean> {
  await mkdir(path.dirname(file), { recursive: true });
  return link(earlier, file).then(
    () => true,
    () => false,
  );
}

/** Each backup is a whole data folder. A stored file never changes, so it is a hard link to the last backup's copy. */
export function folderShelf(settings: Settings, root: string): Shelf {
  const entries = async (): Promise<string[]> => (existsSync(root) ? readdir(root) : []);
  const names = async (): Promise<string[]> => (await entries()).filter(isBackupName).sort();
  const placeOf = (name: string): string => path.resolve(root, name);

  return {
    names,
    placeOf,
    async add(name) {
      const last = (await names()).at(-1);
      await backUp(
        settings,
        placeOf(name),
        async (draft, key) =>
          last !== undefined && linked(path.join(placeOf(last), key), path.join(draft, key)),
      );
    },
    async keepOnly(kept) {
      for (const entry of await entries())
        if (isBackupName(entry.replace(/\.part-\w+$/, '')) && !kept.includes(entry))
          await rm(placeOf(entry), { recursive: true });
    },
  };
}
