import type { Storage } from '../../platform/storage/open-storage';
import { folderOf } from './builds';
import { changeRemote, inState } from './change-release';
import { releaseHistory } from './release-store';

/** Deletes all but each remote's releases in use and its `keep` newest others. Returns what went. */
export async function pruneReleases({ db, files }: Storage, keep: number): Promise<string[]> {
  const pruned: string[] = [];
  for (const name of new Set((await releaseHistory(db)).map((row) => row.name))) {
    const hashes = await changeRemote(db, name, async (trx, history) => {
      const inUse = [inState(history, 'kept')[0], ...inState(history, 'trial', 'offered')];
      const others = history.filter(
        ({ hash, state }) => state !== 'pruned' && !inUse.some((row) => row?.hash === hash),
      );
      const old = [...new Set(others.map(({ hash }) => hash))].slice(keep);
      for (const hash of old) {
        await trx
          .deleteFrom('releaseFaults')
          .where((eb) => eb.and({ name, hash }))
          .execute();
        // A pruned row still tells a deploy of a roll-back, so one that was never live leaves none.
        await trx
          .deleteFrom('releases')
          .where((eb) => eb.and({ name, hash, state: 'dropped' }))
          .execute();
        await trx
          .updateTable('releases')
          .set({ state: 'pruned' })
          .where((eb) => eb.and({ name, hash }))
          .execute();
      }
      return old;
    });
    for (const hash of hashes) {
      for (const key of await files.list(folderOf({ name, hash }))) await files.remove(key);
      pruned.push(`${name} ${hash}`);
    }
  }
  return pruned;
}
