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

/** Remotes that became part of others. A checkout may still hold their last builds, which are ignored. */
const RETIRED = ['my-listings', 'release-desk'];

/** What becomes of a build that came with the server. */
interface Plan {
  manifest: Manifest;
  history: ReleaseRow[];
  /** Why it is only offered. Null if it goes live. */
  heldBack: string | null;
  /** What would have held it back, if it were not part of a handover. */
  overrules?: string;
}

/** A section, page or slot that the last server's build of one remote had, and this server's of another has. */
interface Handover {
  from: string;
  /** Left out if that remote is retired. */
  giver?: Plan;
  taker: Plan;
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

async function findHandovers(db: Db, plans: Plan[]): Promise<Handover[]> {
  const handovers: Handover[] = [];
  const running = [...(await liveRows(db)), ...(await trialRows(db))];
  for (const from of new Set(running.map(({ name }) => name))) {
    const giver = plans.find(({ manifest }) => manifest.name === from);
    if (!giver && !RETIRED.includes(from)) continue;
    const last = lastBrought(await releaseHistory(db, from));
    const takers = plans.filter(({ manifest }) => last && findClash(manifest, [manifestOf(last)]));
    handovers.push(...takers.map((taker) => ({ from, giver, taker })));
  }
  return handovers;
}

/** Whether every remote that takes something from this one goes live. */
function handsOver(name: string, handovers: Handover[]): boolean {
  const own = handovers.filter(({ from }) => from === name);
  return own.length > 0 && own.every(({ taker }) => !taker.heldBack);
}

/** A section may move between two remotes of one deploy, so only the remotes that stay can clash. */
async function holdBackClashes(db: Db, plans: Plan[], handovers: Handover[]): Promise<void> {
  for (const { giver, taker } of handovers)
    if (giver && taker.heldBack) giver.heldBack ??= `it must go live with ${taker.manifest.name}`;

  const [live, trials] = [await liveRows(db), await trialRows(db)];
  const isReplaced = (row: ReleaseRow): boolean =>
    plans.some(({ manifest, heldBack }) => manifest.name === row.name && !heldBack);
  const isEnded = ({ name }: ReleaseRow): boolean =>
    handsOver(name, handovers) &&
    !plans.some(({ manifest, heldBack }) => manifest.name === name && heldBack);
  const staying = [...live.filter((row) => !isReplaced(row)), ...trials]
    .filter((row) => !isEnded(row))
    .map(manifestOf);
  for (const plan of plans.filter(({ heldBack }) => !heldBack)) {
    const clash = findClash(plan.manifest, staying);
    if (!clash) continue;
    plan.heldBack = inWords(clash).replace(/^The (.*)\.$/, 'the $1');
    // Its live release now stays too.
    return holdBackClashes(db, plans, handovers);
  }
}

/** A remote that has handed over keeps no trial, and a retired one no release. Resolves to those retired. */
async function endHandedOver(trx: Db, handovers: Handover[]): Promise<string[]> {
  const retired = new Set<string>();
  for (const { from, giver } of handovers) {
    if (giver?.heldBack || !handsOver(from, handovers)) continue;
    const history = await releaseHistory(trx, from);
    await setState(trx, inState(history, 'trial', 'offered'), 'dropped');
    if (giver) continue;
    await setState(trx, inState(history, 'kept'), 'withdrawn');
    retired.add(from);
  }
  return [...retired];
}

function logPlan(
  { log }: FastifyInstance,
  { manifest: { name, hash }, history, heldBack, overrules }: Plan,
): void {
  const [live] = inState(history, 'kept');
  if (heldBack)
    log.warn(
      `This server's ${name} ${hash} is not live, since ${heldBack}. To use it: agent-panel release promote ${name} ${hash}`,
    );
  else if (overrules)
    log.warn(`${name} ${hash} is live although ${overrules}, since sections move between remotes`);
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
    if (RETIRED.includes(manifest.name) || !(await planFor(db, manifest))) continue;
    await storeBuild(app.files, manifest, await readBuild(folder));
    stored.push(manifest);
  }

  // Planned again, since another instance may be starting too.
  const { plans, retired } = await db.transaction().execute(async (trx) => {
    await takeSiteTurn(trx);
    const planned = await Promise.all(stored.map((manifest) => planFor(trx, manifest)));
    const due = planned.filter((plan) => plan !== null);
    const handovers = await findHandovers(trx, due);
    // With one side held, what moves would be lost, or claimed twice.
    for (const plan of handovers.flatMap(({ giver, taker }) => [giver, taker]))
      if (plan?.heldBack) [plan.overrules, plan.heldBack] = [plan.heldBack, null];
    await holdBackClashes(trx, due, handovers);
    const ended = await endHandedOver(trx, handovers);
    for (const { manifest, history, heldBack } of due) {
      await setState(trx, inState(history, 'offered'), 'dropped');
      await addRelease(trx, manifest, { source: 'bundled', state: heldBack ? 'offered' : 'kept' });
    }
    return { plans: due, retired: ended };
  });
  for (const plan of plans) logPlan(app, plan);
  for (const name of retired) app.log.info(`${name} is retired: other remotes have its sections`);
}
