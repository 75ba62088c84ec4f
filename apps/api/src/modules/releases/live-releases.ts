import type { BuildName, Release } from '@agent-panel/validation/core';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import {
  entryOf,
  manifestOf,
  newestKept,
  REPORTS,
  REPORTS_OF_A_BAD_BUILD,
  trialAccountsOf,
  type ReleaseRow,
} from './release-store';

declare module '../../platform/database/tables' {
  interface Tables {
    /** The builds that a signed-in user has had on their screen. */
    releaseRuns: BuildName;
  }
}

const MAX_FALLBACKS = 3;

const HAS_RUN = sql<boolean>`exists (select 1 from "releaseRuns" run
  where run.name = releases.name and run.hash = releases.hash)`;

const HAS_CRASHED = sql<boolean>`exists (select 1 from "releaseFaults" fault
  where fault.name = releases.name and fault.hash = releases.hash and fault.stage = 'render')`;

/**
 * Lower is safer. Anyone can report a failure, and one to load may be a lost signal, so neither
 * counts against a build that signed-in users have run.
 */
const RISK = sql<number>`case when ${HAS_RUN} and not ${HAS_CRASHED} then 0
  when not ${HAS_CRASHED} and ${REPORTS} < ${REPORTS_OF_A_BAD_BUILD} then 1
  else 2 end`;

export async function recordRun(db: Db, { name, hash }: BuildName): Promise<void> {
  const stored = db
    .selectFrom('releases')
    .select(['name', 'hash'])
    .where((eb) => eb.and({ name, hash }));
  await db
    .insertInto('releaseRuns')
    .columns(['name', 'hash'])
    .expression(stored)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** For each remote, the safest other builds under its live one, and of those the newest first. */
function fallbackRows(db: Db): Promise<ReleaseRow[]> {
  const builds = db
    .selectFrom('releases as live')
    .innerJoin('releases', 'releases.name', 'live.name')
    .select(({ fn }) => fn.max('releases.id').as('id'))
    .where('live.id', 'in', newestKept(db))
    .where('releases.state', '=', 'kept')
    .whereRef('releases.hash', '!=', 'live.hash')
    .groupBy(['releases.name', 'releases.hash']);
  const ranked = db
    .selectFrom('releases')
    .select([
      'id',
      sql<number>`row_number() over (partition by name order by ${RISK}, id desc)`.as('turn'),
    ])
    .where('id', 'in', builds);
  return db
    .selectFrom(ranked.as('ranked'))
    .innerJoin('releases', 'releases.id', 'ranked.id')
    .selectAll('releases')
    .where('turn', '<=', MAX_FALLBACKS)
    .orderBy('turn')
    .execute();
}

type Offered = ReleaseRow & { hasRun: boolean | number };

/** Each remote's live release, and its trial. */
function offeredRows(db: Db): Promise<Offered[]> {
  return db
    .selectFrom('releases')
    .selectAll()
    .select(HAS_RUN.as('hasRun'))
    .where((eb) => eb('id', 'in', newestKept(db)).or('state', '=', 'trial'))
    .orderBy('name')
    .execute();
}

const isLive = ({ state }: ReleaseRow): boolean => state === 'kept';

const loadable = (row: ReleaseRow): Release => ({ ...manifestOf(row), entry: entryOf(row) });

function withFallbacks(row: Offered, fallbacks: ReleaseRow[]): Release {
  const [previous, ...furtherBack] = fallbacks
    .filter(({ name, hash }) => name === row.name && hash !== row.hash)
    .map(loadable);
  return {
    ...loadable(row),
    previous,
    ...(furtherBack.length > 0 && { furtherBack }),
    ...(!row.hasRun && { isUntried: true }),
  };
}

/** What everyone's browser loads, and whether some accounts get more. */
export async function liveReleases(db: Db): Promise<{ releases: Release[]; hasTrials: boolean }> {
  const [offered, fallbacks] = await Promise.all([offeredRows(db), fallbackRows(db)]);
  return {
    releases: offered.filter(isLive).map((row) => withFallbacks(row, fallbacks)),
    hasTrials: !offered.every(isLive),
  };
}

export async function trialsOf(db: Db, accountId: number): Promise<Release[]> {
  const [offered, fallbacks] = await Promise.all([offeredRows(db), fallbackRows(db)]);
  return offered
    .filter((row) => !isLive(row) && trialAccountsOf(row).includes(accountId))
    .map((row) => withFallbacks(row, [...offered.filter(isLive), ...fallbacks]));
}
