import type { Db } from '../../../platform/database/tables';
import type { PortalTicksTable } from '../portal-tables';

export const BATCH_LISTINGS = 200;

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
        seen: ref('excluded.seen'),
        heldBy: ref('excluded.heldBy'),
      })),
    )
    .execute();
}

/** Whether the advertiser's listings reach Property Finder through its API, and not by the feed. */
export async function publishesByApi(db: Db, ownerId: number): Promise<boolean> {
  const connection = db.selectFrom('portalConnections').select('id');
  return Boolean(
    await connection.where((eb) => eb.and({ ownerId, publishes: 1 })).executeTakeFirst(),
  );
}
