import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { defineJob } from '../../platform/jobs/define-job';
import { announcement } from '../../platform/modules/announcement';

const LISTINGS_PER_JOB = 1000;

export interface ChangedListings {
  listingIds: number[];
  /** Their rows in `listingEvents`. A deletion has none, and nor has an agent's deactivation. */
  eventIds: number[];
}

/** Heard after the change has committed, whichever thread or instance made it, and possibly twice. */
export const listingsChanged = announcement<ChangedListings>();

/**
 * The followers' place is the list of these jobs, and not a last event id: PostgreSQL can commit a
 * lower id after a higher one, and a deleted listing takes its events with it.
 */
export const passOnChanges = defineJob<ChangedListings>({
  name: 'pass-on-listing-changes',
  title: 'Passing on changes to listings',
  run: ({ db }, changed) =>
    db.transaction().execute((trx) => listingsChanged.announce(trx, changed)),
});

/** For a reader that must reflect every change that has committed so far. */
export const passOnChangesNow = (db: Db): Promise<void> =>
  passOnChanges.finishNow(db, listingsChanged.announce);

export async function passOnWithoutEvents(trx: Db, listings: { id: number }[]): Promise<void> {
  for (const batch of inBatches(listings, LISTINGS_PER_JOB))
    await passOnChanges.queue(trx, { listingIds: batch.map(({ id }) => id), eventIds: [] });
}

/** An agent's listings are public only while the account is active. */
export async function passOnAgentsListings(trx: Db, agent: { id: number }): Promise<void> {
  const listings = trx.selectFrom('listings').select('id').where('agentId', '=', agent.id);
  await passOnWithoutEvents(trx, await listings.execute());
}
