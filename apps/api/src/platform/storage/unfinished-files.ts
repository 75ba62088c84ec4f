import { opendir, rm, stat } from 'node:fs/promises';
import path from 'node:path';

export const UNFINISHED = '.part';

/** No write that is still going on is this old. */
const STALE_MS = 24 * 3600_000;

/**
 * Removes the stale, unfinished files of a folder. With a prefix, the folder is shared with other
 * programs: only names that start so are touched, and no folder inside it is entered.
 */
export async function removeUnfinished(folder: string, prefix = ''): Promise<void> {
  if (!(await stat(folder).catch(() => null))) return;
  for await (const entry of await opendir(folder)) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory() && !prefix) await removeUnfinished(file);
    if (!entry.isFile() || !entry.name.startsWith(prefix) || !entry.name.endsWith(UNFINISHED))
      continue;
    const facts = await stat(file).catch(() => null);
    const isOurs = facts && facts.uid === (process.getuid?.() ?? facts.uid);
    if (isOurs && facts.mtimeMs < Date.now() - STALE_MS) await rm(file, { force: true });
  }
}
