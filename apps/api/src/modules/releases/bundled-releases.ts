import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { inWords } from '@agent-panel/domain/core';
import type { FastifyInstance } from 'fastify';
import { takeSiteTurn } from '../../platform/database/take-turn';
import type { Db } from '../../platform/database/tables';
import { MANIFEST, manifestIn, readBuild, storeBuild } from './builds';
import { inState, setState } from './change-release';
import { findClash } from './claims';
import { recordDeployedSite, whyItCannotRun } from './deployed-site';
import { holdOn } from './holds';
import {
  addRelease,
  liveRows,
  manifestOf,
  releaseHistory,
  trialRows,
  type Manifest,
  type ReleaseRow,
} from './release-store';

/** What becomes of a build that came with the server. */
interface Plan {
  manifest: Manifest;
  history: ReleaseRow[];
  /** Why it is only offered. Null if it goes live. */
  heldBack: string | null;
}

/** The build that the last server brought. A promotion moves a build to the top, but keeps its date. */
function lastBrought(history: ReleaseRow[]): ReleaseRow | undefined {
  return history
    .filter(({ source }) => source === 'bundled')
    .sort((one, other) => other.createdAt.localeCompare(one.createdAt))[0];
}

/** A release, a roll-back or a withdrawal is someone's decision, and a deploy does not overrule it. */
function decisionOn(history: ReleaseRow[], hash: string): string | null {
  const [newest] = inState(history, 'kept', 'rolled back', 'withdrawn', 'pruned');
  if (newest?.state === 'kept' && newest.source !== 'bundled') return 'its team has released it';
  const hold = holdOn(history, ({ source }) => source === 'bundled');
  if (hold) return hold;
  const wasRejected = history.find((row) => row.hash === hash)?.state === 'rolled back';
  return wasRejected ? 'this build was rolled back' : null;
}

/** Null if there is nothing to do, as on a restart. */
async function planFor(db: Db, manifest: Manifest): Promise<Plan | null> {
  const history = await releaseHistory(db, manifest.name);
  const [live] = inState(history, 'kept');
  if (live?.hash === manifest.hash) return null;
  if (live && (await whyItCannotRun(db, manifestOf(live))))
    return { manifest, history, heldBack: null };
  if (lastBrought(history)?.hash === manifest.hash) return null;
  return { manifest, history, heldBack: decisionOn(history, manifest.hash) };
}

/** A section may move between two remotes of one deploy, so only the remotes that stay can clash. */
async function holdBackClashes(db: Db, plans: Plan[]): Promise<void> {
  const [live, trials] = [await liveRows(db), await trialRows(db)];
  const isReplaced = (row: ReleaseRow): boolean =>
    plans.some(({ manifest, heldBack }) => manifest.name === row.name && !heldBack);
  const staying = [...live.filter((row) => !isReplaced(row)), ...trials].map(manifestOf);
  for (const plan of plans.filter(({ heldBack }) => !heldBack)) {
    const clash = findClash(plan.manifest, staying);
    if (!clash) continue;
    plan.heldBack = inWords(clash).replace(/^The (.*)\.$/, 'the $1');
    // Its live release now stays too.
    return holdBackClashes(db, plans);
  }
}

function logPlan(
  { log }: FastifyInstance,
  { manifest: { name, hash }, history, heldBack }: Plan,
): void {
  const [live] = inState(history, 'kept');
  if (heldBack)
    log.warn(
      `This server's ${name} ${hash} is not live, since ${heldBack}. To use it: agent-panel release promote ${name} ${hash}`,
    );
  else if (live?.source === 'bundled') log.info(`${name} ${hash} replaces ${live.hash}`);
  else if (live)
    log.warn(`${name} ${hash} replaces its team's ${live.hash}, which this version cannot run`);
}

/** Run at start, with the folder that holds the shell and the remotes that came with the server. */
export async function publishBundledApps(
  app: FastifyInstance,
  builtApps: string,
  db = app.db,
): Promise<void> {
  const versions = JSON.parse(await readFile(path.join(builtApps, 'shell/versions.json'), 'utf8'));
  await db.transaction().execute(async (trx) => {
    await takeSiteTurn(trx);
    await recordDeployedSite(trx, versions, app.routeNames);
  });

  const folders = (await readdir(builtApps)).map((name) => path.join(builtApps, name));
  const stored: Manifest[] = [];
  for (const folder of folders.filter((each) => existsSync(path.join(each, MANIFEST)))) {
    const manifest = await manifestIn(folder);
    if (!(await planFor(db, manifest))) continue;
    await storeBuild(app.files, manifest, await readBuild(folder));
    stored.push(manifest);
  }

  // Planned again, since another instance may be starting too.
  const plans = await db.transaction().execute(async (trx) => {
    await takeSiteTurn(trx);
    const planned = await Promise.all(stored.map((manifest) => planFor(trx, manifest)));
    const due = planned.filter((plan) => plan !== null);
    await holdBackClashes(trx, due);
    for (const { manifest, history, heldBack } of due) {
      await setState(trx, inState(history, 'offered'), 'dropped');
      await addRelease(trx, manifest, { source: 'bundled', state: heldBack ? 'offered' : 'kept' });
    }
    return due;
  });
  for (const plan of plans) logPlan(app, plan);
}
