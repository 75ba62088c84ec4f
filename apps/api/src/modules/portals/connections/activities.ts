import { messageOf, type Message } from '@agent-panel/domain/core';
import type { ActivityStatus } from '@agent-panel/validation/portals';
import type { Db } from '../../../platform/database/tables';
import { MINUTE_MS, timeIn } from '../times';
import { PortalFailure } from './call-portal';

export type Activity = ActivityStatus['activity'];

export const ACTIVITIES: Activity[] = ['push', 'pull', 'subscribe', 'publish'];

/** A turn starts no new step after this, so that it holds up neither other jobs nor a shutdown. */
export const TURN_MS = 20_000;
/** Longer than a turn and its last step can take. After a crash, this is how long the work waits. */
const CLAIM_MS = 5 * MINUTE_MS;

const changing = (db: Db, connectionId: number, activity: Activity) =>
  db.updateTable('portalActivities').where((eb) => eb.and({ connectionId, activity }));

/** New keys get a fresh start. */
export async function resetActivities(trx: Db, connectionId: number): Promise<void> {
  await trx
    .insertInto('portalActivities')
    .values(
      ACTIVITIES.map((activity) => ({ connectionId, activity, notBefore: '', claimedUntil: '' })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['connectionId', 'activity'])
        .doUpdateSet({ failure: null, failedAt: null, notBefore: '' }),
    )
    .execute();
}

export async function noteSuccess(db: Db, connectionId: number, activity: Activity): Promise<void> {
  await changing(db, connectionId, activity)
    .set({ succeededAt: timeIn(), failure: null, failedAt: null })
    .execute();
}

export async function noteFailure(
  db: Db,
  connectionId: number,
  activity: Activity,
  failure: Message,
): Promise<void> {
  await changing(db, connectionId, activity)
    .set({ failure: JSON.stringify(failure), failedAt: timeIn() })
    .execute();
}

/**
 * Runs `work`, unless the activity is resting or another job has it, and records how it went. `work`
 * gives the rest to take. A portal's failure is its advertiser's to see, so it fails no job.
 */
export async function takeTurn(
  db: Db,
  connectionId: number,
  activity: Activity,
  work: () => Promise<number>,
): Promise<void> {
  const own = changing(db, connectionId, activity);
  const claim = await own
    .set({ claimedUntil: timeIn(CLAIM_MS) })
    .where('notBefore', '<=', timeIn())
    .where('claimedUntil', '<=', timeIn())
    .returning('activity')
    .executeTakeFirst();
  if (!claim) return;

  let restMs = 0;
  try {
    restMs = await work();
    await noteSuccess(db, connectionId, activity);
  } catch (error) {
    if (!(error instanceof PortalFailure)) throw error;
    restMs = error.restMs;
    await noteFailure(db, connectionId, activity, messageOf(error));
  } finally {
    await own.set({ claimedUntil: '', notBefore: timeIn(restMs) }).execute();
  }
}
