import { phrase, type Message } from '@agent-panel/domain/core';
import type { ChangeQuery, ReleaseOutcome } from '@agent-panel/validation/core';
import { takeSiteTurn } from '../../platform/database/take-turn';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { findClash } from './claims';
import { whyItCannotRun } from './deployed-site';
import {
  addRelease,
  entryOf,
  liveRows,
  manifestOf,
  releaseHistory,
  REPORTS,
  trialRows,
  type Manifest,
  type ReleaseRow,
  type ReleaseState,
} from './release-store';

const wrongState = (message: Message): HttpError =>
  new HttpError(409, message).withCode('wrong-state');

export const inState = (rows: ReleaseRow[], ...states: ReleaseState[]): ReleaseRow[] =>
  rows.filter(({ state }) => states.includes(state));

/** One change at a time, so that two remotes cannot both claim what is free. `history` is newest first. */
export function changeRemote<Result>(
  db: Db,
  name: string,
  change: (trx: Db, history: ReleaseRow[]) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    await takeSiteTurn(trx);
    return change(trx, await releaseHistory(trx, name));
  });
}

export async function requireFit(db: Db, manifest: Manifest): Promise<void> {
  const held = [...(await liveRows(db)), ...(await trialRows(db))].map(manifestOf);
  const refusal = (await whyItCannotRun(db, manifest)) ?? findClash(manifest, held);
  if (refusal) throw new HttpError(409, refusal);
}

export async function setState(
  trx: Db,
  rows: ReleaseRow[],
  state: ReleaseState,
  by?: string,
): Promise<void> {
  if (rows.length === 0) return;
  await trx
    .updateTable('releases')
    .set({ state, changedBy: by ?? null, changedAt: new Date().toISOString() })
    .where(
      'id',
      'in',
      rows.map(({ id }) => id),
    )
    .execute();
}

/** A second click, or a page that was left open, must not undo a release that its user never saw. */
function requireSeen({ name, hash }: ReleaseRow, seen: string | undefined): void {
  if (seen && seen !== hash)
    throw new HttpError(
      409,
      phrase('{{name}} has changed: its release is now {{hash}}.', { name, hash }),
    ).withCode('stale-version');
}

/** Makes the trial live for everyone or, given its hash, any build that is still stored. */
export function promote(db: Db, name: string, { hash, by }: ChangeQuery): Promise<ReleaseOutcome> {
  return changeRemote(db, name, async (trx, history) => {
    const row = history.find((each) =>
      hash ? each.hash === hash && each.state !== 'pruned' : each.state === 'trial',
    );
    if (!row)
      throw wrongState(
        hash
          ? phrase('{{name}} has no stored release {{hash}}.', { name, hash })
          : phrase('{{name}} has no release on trial.', { name }),
      );
    if (row === inState(history, 'kept')[0]) return row;

    const manifest = manifestOf(row);
    await requireFit(trx, manifest);
    // Live is the top of the stack, so a row that was waiting moves there.
    if (inState([row], 'trial', 'offered').length > 0)
      await trx.deleteFrom('releases').where('id', '=', row.id).execute();
    const { source, createdAt, publishedBy, commit } = row;
    const changed = { changedBy: by ?? null, changedAt: new Date().toISOString() };
    await addRelease(trx, manifest, {
      state: 'kept',
      source,
      createdAt,
      publishedBy,
      commit,
      ...changed,
    });
    return row;
  });
}

/** Resolves to the release that is live again. */
export function rollBack(db: Db, name: string, { hash, by }: ChangeQuery): Promise<ReleaseOutcome> {
  return changeRemote(db, name, async (trx, history) => {
    const stack = inState(history, 'kept');
    const [live] = stack;
    if (live) requireSeen(live, hash);
    const target = live && stack.find((row) => entryOf(row) !== entryOf(live));
    if (!target)
      throw wrongState(phrase('{{name}} has no earlier release to roll back to.', { name }));
    await requireFit(trx, manifestOf(target));
    await setState(trx, stack.slice(0, stack.indexOf(target)), 'rolled back', by);
    const { reports } = await trx
      .selectFrom('releases')
      .select(REPORTS.as('reports'))
      .where('id', '=', target.id)
      .executeTakeFirstOrThrow();
    return { ...target, ...(reports > 0 && { reports }) };
  });
}

export function endTrial(db: Db, name: string, { hash, by }: ChangeQuery): Promise<ReleaseOutcome> {
  return changeRemote(db, name, async (trx, history) => {
    const [trial] = inState(history, 'trial');
    if (!trial) throw wrongState(phrase('{{name}} has no release on trial.', { name }));
    requireSeen(trial, hash);
    await setState(trx, [trial], 'dropped', by);
    return trial;
  });
}

/** Takes the remote out of every menu. Its files stay, for open tabs and for a return. */
export function withdraw(db: Db, name: string, { hash, by }: ChangeQuery): Promise<ReleaseOutcome> {
  return changeRemote(db, name, async (trx, history) => {
    const [stack, trials] = [inState(history, 'kept'), inState(history, 'trial')];
    const shown = stack[0] ?? trials[0];
    if (!shown) throw wrongState(phrase('{{name}} has no live release.', { name }));
    requireSeen(shown, hash);
    await setState(trx, [...stack, ...trials], 'withdrawn', by);
    return shown;
  });
}

/** By the name of its command, and of its route. */
export const RELEASE_CHANGES = { promote, rollback: rollBack, 'end-trial': endTrial, withdraw };

export type ReleaseChange = keyof typeof RELEASE_CHANGES;
