import type { Release, ReleaseManifest } from '@agent-panel/validation/core';
import type { Generated, Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { FileStore } from '../../platform/storage/file-store';

export const REMOTES_PATH = '/remotes/';
export const RELEASES_FOLDER = 'releases';

/**
 * Each remote's releases form a stack, and the newest that is `kept` is live. So a release and a
 * roll-back are each one statement, which every instance sees at once.
 */
export interface ReleasesTable {
  id: Generated<number>;
  name: string;
  hash: string;
  /** JSON: `ReleaseManifest`. */
  manifest: string;
  /** `bundled` came with the server, `published` from a team; a URL is a folder on another origin. */
  source: string;
  state: 'kept' | 'rolled back' | 'pruned';
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    releases: ReleasesTable;
  }
}

export type ReleaseRow = Selectable<ReleasesTable>;

export async function makeLive(db: Db, manifest: ReleaseManifest, source: string): Promise<void> {
  const { name, hash } = manifest;
  await db
    .insertInto('releases')
    .values({
      name,
      hash,
      manifest: JSON.stringify(manifest),
      source,
      state: 'kept',
      createdAt: new Date().toISOString(),
    })
    .execute();
}

/** Newest first. */
export function releaseHistory(db: Db, name?: string): Promise<ReleaseRow[]> {
  const all = db.selectFrom('releases').selectAll().orderBy('name').orderBy('id', 'desc');
  return (name ? all.where('name', '=', name) : all).execute();
}

export function liveRows(db: Db): Promise<ReleaseRow[]> {
  const newest = db
    .selectFrom('releases')
    .select((eb) => eb.fn.max('id').as('id'))
    .where('state', '=', 'kept')
    .groupBy('name');
  return db.selectFrom('releases').selectAll().where('id', 'in', newest).orderBy('name').execute();
}

function entryOf(row: ReleaseRow): string {
  const isElsewhere = URL.canParse(row.source);
  return `${isElsewhere ? row.source : `${REMOTES_PATH}${row.name}/${row.hash}/`}remote-entry.js`;
}

export async function liveReleases(db: Db): Promise<Release[]> {
  return (await liveRows(db)).map((row) => ({
    ...(JSON.parse(row.manifest) as ReleaseManifest),
    entry: entryOf(row),
  }));
}

/** The release that a roll-back would make live, and the rows above it. */
export async function rollBackTarget(
  db: Db,
  name: string,
): Promise<{ target: ReleaseRow; undone: number[] }> {
  const stack = (await releaseHistory(db, name)).filter(({ state }) => state === 'kept');
  const [live] = stack;
  const target = live && stack.find((row) => entryOf(row) !== entryOf(live));
  if (!target) throw new Error(`${name} has no earlier release to roll back to.`);
  return { target, undone: stack.filter(({ id }) => id > target.id).map(({ id }) => id) };
}

export async function markRolledBack(db: Db, ids: number[]): Promise<void> {
  await db.updateTable('releases').set({ state: 'rolled back' }).where('id', 'in', ids).execute();
}

/** Deletes all but each remote's live release and its `keep` newest others. Returns what went. */
export async function pruneReleases(
  { db, files }: { db: Db; files: FileStore },
  keep: number,
): Promise<string[]> {
  const pruned: string[] = [];
  for (const { name, hash: live } of await liveRows(db)) {
    const others = (await releaseHistory(db, name)).filter(
      ({ hash, state }) => hash !== live && state !== 'pruned',
    );
    for (const hash of [...new Set(others.map((row) => row.hash))].slice(keep)) {
      await db
        .updateTable('releases')
        .set({ state: 'pruned' })
        .where('name', '=', name)
        .where('hash', '=', hash)
        .execute();
      for (const key of await files.list(`${RELEASES_FOLDER}/${name}/${hash}`))
        await files.remove(key);
      pruned.push(`${name} ${hash}`);
    }
  }
  return pruned;
}
