import type { Db } from '../../../platform/database/tables';
import type { ChangedListings } from '../../listings';
import { withAdvertiser } from '../advertisers';
import type { PortalTicksTable } from '../portal-tables';

export const BATCH_LISTINGS = 200;

/** Of a tick whose adverts have yet to be made. */
export const UNMADE = { freshUntil: '', holdReason: null, cause: null };

export async function readTicks(
  db: Db,
  ownerId: number,
  listingIds: number[],
): Promise<Map<number, PortalTicksTable>> {
  const rows = await db
    .selectFrom('portalTicks')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .where('listingId', 'in', listingIds)
    .execute();
  return new Map(rows.map((row) => [row.listingId, row]));
}

/** Call it inside `withAdvertiser`, as every change of a tick is. */
export async function writeTicks(trx: Db, ticks: PortalTicksTable[]): Promise<void> {
  if (ticks.length === 0) return;
  await trx
    .insertInto('portalTicks')
    .values(ticks)
    .onConflict((conflict) =>
      conflict.columns(['ownerId', 'listingId']).doUpdateSet(({ ref }) => ({
        portals: ref('excluded.portals'),
        mayPublish: ref('excluded.mayPublish'),
        freshUntil: ref('excluded.freshUntil'),
        holdReason: ref('excluded.holdReason'),
        cause: ref('excluded.cause'),
      })),
    )
    .execute();
}

/** It waits for each advertiser's turn, or adverts that are being made from the old values would clear the mark. */
export async function markStale(trx: Db, { listingIds }: ChangedListings): Promise<void> {
  const advertisers = await trx
    .selectFrom('portalTicks')
    .select('ownerId')
    .distinct()
    .where('listingId', 'in', listingIds)
    .orderBy('ownerId')
    .execute();
  for (const { ownerId } of advertisers)
    await withAdvertiser(trx, ownerId, () =>
      trx
        .updateTable('portalTicks')
        .set({ freshUntil: '' })
        .where('ownerId', '=', ownerId)
        .where('listingId', 'in', listingIds)
        .execute(),
    );
}

/** Whether the advertiser's listings reach Property Finder through its API, and not by the feed. */
export async function publishesByApi(db: Db, ownerId: number): Promise<boolean> {
  const connection = db.selectFrom('portalConnections').select('id');
  return Boolean(
    await connection.where((eb) => eb.and({ ownerId, publishes: 1 })).executeTakeFirst(),
  );
}
