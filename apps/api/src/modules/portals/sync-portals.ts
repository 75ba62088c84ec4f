import { setImmediate } from 'node:timers/promises';
import type { Db } from '../../platform/database/tables';
import { defineJob } from '../../platform/jobs/define-job';
import { refreshAdverts } from './adverts/refresh-adverts';
import { dropOldRemovals } from './feeds/feed-store';
import { pullLeads } from './leads/pull-leads';
import { nextDue } from './property-finder/publication-store';
import { publishListings } from './property-finder/publish-listings';
import { MINUTE_MS, timeIn } from './times';

async function update(db: Db, ownerId: number): Promise<void> {
  await refreshAdverts(db, ownerId);
  if (await nextDue(db, ownerId)) await publishListings.queue(db, { ownerId });
}

export const updateAdverts = defineJob<{ ownerId: number }>({
  name: 'update-portal-adverts',
  title: 'Preparing listings for the portals',
  run: ({ db }, { ownerId }) => update(db, ownerId),
});

/** An agent's own keys rest while they are in a firm, or deactivated. */
async function queuePulls(db: Db): Promise<void> {
  const due = await db
    .selectFrom('portalConnections')
    .innerJoin('portalActivities', 'connectionId', 'portalConnections.id')
    .innerJoin('accounts', 'accounts.id', 'ownerId')
    .select(['ownerId', 'kind'])
    .where((eb) => eb.and({ activity: 'pull', pulls: 1, isActive: 1 }))
    .where('ownerId', 'not in', db.selectFrom('memberships').select('accountId'))
    .where('notBefore', '<=', timeIn())
    .where('claimedUntil', '<=', timeIn())
    .execute();
  for (const { ownerId, kind } of due) await pullLeads.queue(db, { ownerId, kind });
}

export const syncPortals = defineJob<null>({
  name: 'portal-rounds',
  title: 'Keeping the portals up to date',
  everyMs: MINUTE_MS,

  async run({ db }) {
    await queuePulls(db);
    for (const { ownerId } of await db.selectFrom('portalAccounts').select('ownerId').execute()) {
      await update(db, ownerId);
      await dropOldRemovals(db, ownerId);
      await setImmediate();
    }
  },
});
