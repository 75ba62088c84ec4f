import { PORTALS, type Portal } from '@agent-panel/domain/leads';
import { inBatches } from '../../../platform/database/in-batches';
import { flag, type Db } from '../../../platform/database/tables';
import { asFlag } from '../../listings';
import { advertisedBy, withAdvertiser } from '../advertisers';
import { timeIn } from '../times';
import { BATCH_LISTINGS, publishesByApi, writeTicks } from './tick-store';

async function findNew(
  db: Db,
  ownerId: number,
  only?: number[],
): Promise<{ portals: string; ids: number[] }> {
  const account = await db
    .selectFrom('portalAccounts')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .executeTakeFirst();
  if (!account?.defaultsSince) return { portals: '', ids: [] };
  const listings = db.selectFrom('listings').select('id');
  const advertised = only
    ? listings.where('id', 'in', only).where(asFlag(advertisedBy(ownerId)), '=', 1)
    : listings.where(advertisedBy(ownerId));
  const rows = await advertised
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('portalTicks')
            .select('listingId')
            .where('ownerId', '=', ownerId)
            .whereRef('listingId', '=', 'listings.id'),
        ),
      ),
    )
    .where('createdAt', '>=', account.defaultsSince)
    .execute();
  return { portals: account.defaults, ids: rows.map(({ id }) => id) };
}

/** Ticks the listings that were added since the default was set, and that nobody has chosen for. */
export async function applyDefaults(db: Db, ownerId: number, only?: number[]): Promise<void> {
  if ((await findNew(db, ownerId, only)).ids.length === 0) return;
  await withAdvertiser(db, ownerId, async (trx) => {
    const { portals, ids } = await findNew(trx, ownerId, only);
    const mayPublish = flag(
      portals.includes('property-finder') && (await publishesByApi(trx, ownerId)),
    );
    const tick = { ownerId, portals, mayPublish, seen: '', heldBy: null };
    for (const batch of inBatches(ids, BATCH_LISTINGS))
      await writeTicks(
        trx,
        batch.map((listingId) => ({ ...tick, listingId })),
      );
  });
}

/** What an agent brings into a firm, or out of one, is not new there, so no default ticks it. */
export async function passOverBrought(
  trx: Db,
  { agentId, agencyId }: { agentId: number; agencyId: number | null },
): Promise<void> {
  const ownerId = agencyId ?? agentId;
  const { ids } = await findNew(trx, ownerId);
  const tick = { ownerId, portals: '[]', mayPublish: 0, seen: '', heldBy: null } as const;
  for (const batch of inBatches(ids, BATCH_LISTINGS)) {
    const brought = await trx
      .selectFrom('listings')
      .select('id as listingId')
      .where('id', 'in', batch)
      .where('agentId', '=', agentId)
      .execute();
    await writeTicks(
      trx,
      brought.map((listing) => ({ ...tick, ...listing })),
    );
  }
}

export function setDefaults(db: Db, ownerId: number, chosen: Portal[]): Promise<void> {
  const portals = PORTALS.filter((portal) => chosen.includes(portal));
  return withAdvertiser(db, ownerId, async (trx) => {
    await applyDefaults(trx, ownerId);
    await trx
      .updateTable('portalAccounts')
      .set({
        defaults: JSON.stringify(portals),
        defaultsSince: portals.length > 0 ? timeIn() : null,
      })
      .where('ownerId', '=', ownerId)
      .execute();
  });
}
