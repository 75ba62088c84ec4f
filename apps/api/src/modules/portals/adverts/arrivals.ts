import { foldForSearch } from '@agent-panel/domain/core';
import { inBatches } from '../../../platform/database/in-batches';
import type { Db } from '../../../platform/database/tables';
import { DAY_MS } from '../../../platform/jobs/define-job';
import { everyoneIn } from '../../firms';
import { asFlag } from '../../listings';
import { advertisedBy, withAdvertiser } from '../advertisers';
import { timeIn } from '../times';
import { setTicks } from './set-ticks';
import { BATCH_LISTINGS } from './tick-store';

const AWAITED_MS = 7 * DAY_MS;

const forget = (db: Db, ownerId: number) =>
  db.deleteFrom('portalArrivals').where('ownerId', '=', ownerId);

/** Notes the references that are live at Property Finder, for the import that may follow. */
export function awaitArrivals(db: Db, ownerId: number, references: string[]): Promise<void> {
  const fetchedAt = timeIn();
  return withAdvertiser(db, ownerId, async (trx) => {
    await tickArrivals(trx, ownerId);
    await forget(trx, ownerId).execute();
    for (const batch of inBatches([...new Set(references.map(foldForSearch))], BATCH_LISTINGS))
      await trx
        .insertInto('portalArrivals')
        .values(batch.map((searchReference) => ({ ownerId, searchReference, fetchedAt })))
        .execute();
  });
}

/** Ticks those that have been imported since, with no leave to publish: they are out, and paid for. */
export async function tickArrivals(db: Db, ownerId: number, only?: number[]): Promise<void> {
  const awaited = db.selectFrom('portalArrivals').where('ownerId', '=', ownerId);
  const any = await awaited.select('fetchedAt').limit(1).executeTakeFirst();
  if (!any) return;
  if (any.fetchedAt < timeIn(-AWAITED_MS)) return void (await forget(db, ownerId).execute());

  const listings = db.selectFrom('listings').select('id');
  const among = only
    ? listings.where('id', 'in', only)
    : listings.where('agentId', 'in', everyoneIn(ownerId));
  const arrived = await among
    .where('searchReference', 'in', awaited.select('searchReference'))
    .where('importId', 'is not', null)
    .where('createdAt', '>=', any.fetchedAt)
    .where(asFlag(advertisedBy(ownerId)), '=', 1)
    .select('searchReference')
    .execute();
  for (const batch of inBatches(arrived, BATCH_LISTINGS))
    await withAdvertiser(db, ownerId, async (trx) => {
      const references = batch.map(({ searchReference }) => searchReference);
      await forget(trx, ownerId).where('searchReference', 'in', references).execute();
      const ids = batch.map(({ id }) => id);
      await setTicks(trx, ownerId, ids, { 'property-finder': true }, { mayPublish: false });
    });
}
