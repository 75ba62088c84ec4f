import { releaseManifest } from '@agent-panel/validation/core';
import { sql, type Generated, type Selectable, type SelectQueryBuilder } from 'kysely';
import * as z from 'zod';
import type { Db, Tables } from '../../platform/database/tables';

export const REMOTES_PATH = '/remotes/';

/** `release.json`. Browsers have no use for the routes. */
export const builtManifest = releaseManifest.extend({
  /** The calls that the remote makes: `GET /api/property/{id}`. */
  routes: z.array(z.string()).default([]),
});

export type Manifest = z.output<typeof builtManifest>;

/** Each remote's releases form a stack, and the newest that is `kept` is live. */
export interface ReleasesTable {
  id: Generated<number>;
  name: string;
  hash: string;
  /** JSON: `Manifest`. */
  manifest: string;
  /** `bundled` came with the server, `published` from a team; a URL is a folder on another origin. */
  source: string;
  /**
   * A `trial` is for its own accounts, and one that is `offered` came with the server or from an
   * automatic release, but replaced nothing. Either is `dropped` if it ends without going live.
   */
  state: 'kept' | 'rolled back' | 'withdrawn' | 'trial' | 'offered' | 'dropped' | 'pruned';
  createdAt: string;
  publishedBy: string | null;
  commit: string | null;
  /** JSON: the ids of a trial's accounts. */
  trialFor: string | null;
  changedBy: string | null;
  changedAt: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    releases: ReleasesTable;
  }
}

export type ReleaseRow = Selectable<ReleasesTable>;
export type ReleaseState = ReleaseRow['state'];

export const manifestOf = (row: ReleaseRow): Manifest => ({
  routes: [],
  ...JSON.parse(row.manifest),
});

export const trialAccountsOf = (row: ReleaseRow): number[] => JSON.parse(row.trialFor ?? '[]');

export async function addRelease(
  db: Db,
  manifest: Manifest,
  columns: Pick<ReleaseRow, 'source' | 'state'> & Partial<Omit<ReleaseRow, 'id'>>,
): Promise<void> {
  const { name, hash } = manifest;
  const createdAt = new Date().toISOString();
  await db
    .insertInto('releases')
    .values({ name, hash, manifest: JSON.stringify(manifest), createdAt, ...columns })
    .execute();
}

/** Newest first. */
export function releaseHistory(db: Db, name?: string): Promise<ReleaseRow[]> {
  const all = db.selectFrom('releases').selectAll().orderBy('name').orderBy('id', 'desc');
  return (name ? all.where('name', '=', name) : all).execute();
}

export const newestKept = (db: Db): SelectQueryBuilder<Tables, 'releases', { id: number }> =>
  db
    .selectFrom('releases')
    .select((eb) => eb.fn.max('id').as('id'))
    .where('state', '=', 'kept')
    .groupBy('name');

export function liveRows(db: Db): Promise<ReleaseRow[]> {
  const rows = db.selectFrom('releases').selectAll().orderBy('name');
  return rows.where('id', 'in', newestKept(db)).execute();
}

export function trialRows(db: Db): Promise<ReleaseRow[]> {
  return db.selectFrom('releases').selectAll().where('state', '=', 'trial').execute();
}

/** One or two may be a phone that lost its signal. */
export const REPORTS_OF_A_BAD_BUILD = 3;

/** How often browsers have reported the build of a row of `releases`. */
export const REPORTS = sql<number>`coalesce((select loads + renders from "releaseFailures" reported
  where reported.name = releases.name and reported.hash = releases.hash), 0)`;

export function entryOf(row: Pick<ReleaseRow, 'name' | 'hash' | 'source'>): string {
  const isElsewhere = URL.canParse(row.source);
  return `${isElsewhere ? row.source : `${REMOTES_PATH}${row.name}/${row.hash}/`}remote-entry.js`;
}
