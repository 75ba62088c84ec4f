import type { ReleaseRecord } from '@agent-panel/validation/core';
import type { Db } from '../../platform/database/tables';
import { readFaults } from './release-faults';
import { liveRows, releaseHistory, trialAccountsOf } from './release-store';

/** Of each remote, besides its live release. */
const MAX_LISTED = 50;

async function emailsOf(db: Db, ids: number[]): Promise<string[]> {
  const accounts = db
    .selectFrom('accounts')
    .select('email')
    .where('id', 'in', ids)
    .orderBy('email');
  return (await accounts.execute()).map(({ email }) => email);
}

/** By remote, newest first. */
export async function listReleases(db: Db, remote?: string): Promise<ReleaseRecord[]> {
  const liveIds = (await liveRows(db)).map(({ id }) => id);
  const failures = await db.selectFrom('releaseFailures').selectAll().execute();
  const faultsOf = await readFaults(db);

  const records: ReleaseRecord[] = [];
  for (const row of await releaseHistory(db, remote)) {
    const { id, name, hash, state, source, createdAt, publishedBy, commit, changedBy, changedAt } =
      row;
    const isLive = liveIds.includes(id);
    const isFull = records.at(-MAX_LISTED)?.name === name;
    if (state === 'pruned' || (isFull && !isLive)) continue;
    records.push({
      ...{ id, name, hash, source, createdAt, publishedBy, commit, changedBy, changedAt },
      state: isLive ? 'live' : state,
      trialFor: state === 'trial' ? await emailsOf(db, trialAccountsOf(row)) : [],
      failures: failures.find((each) => each.name === name && each.hash === hash) ?? null,
      faults: faultsOf(name, hash),
    });
  }
  return records;
}
