import { PORTALS, type Portal } from '@agent-panel/domain/leads';
import { inBatches } from '../../../platform/database/in-batches';
import { flag, type Db } from '../../../platform/database/tables';
import { asFlag } from '../../listings';
import { advertisedBy, withAdvertiser } from '../advertisers';
import type { PortalTicksTable } from '../portal-tables';
import { timeIn } from '../times';
import { BATCH_LISTINGS, publishesByApi, UNMADE, writeTicks } from './tick-store';

interface NewListing {
  id: number;
  agentId: number;
}

async function findNew(
  db: Db,
  ownerId: number,
  only?: number[],
): Promise<{ portals: string; listings: NewListing[] }> {
  const account = await db
    .selectFrom('portalAccounts')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .executeTakeFirst();
  if (!account?.defaultsSince) return { portals: '', listings: [] };
  const listings = db.selectFrom('listings').select(['id', 'agentId']);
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
  return { portals: account.defaults, listings: rows };
}

async function tickAll(
  trx: Db,
  listings: NewListing[],
  tick: Pick<PortalTicksTable, 'ownerId' | 'portals' | 'mayPublish'>,
): Promise<void> {
  for (const batch of inBatches(listings, BATCH_LISTINGS))
    await writeTicks(
      trx,
      batch.map(({ id }) => ({ ...tick, listingId: id, ...UNMADE })),
    );
}

/** Ticks the listings that were added since the default was set, and that nobody has chosen for. */
export async function applyDefaults(db: Db, ownerId: number, only?: number[]): Promise<void> {
  if ((await findNew(db, ownerId, only)).listings.length === 0) return;
  await withAdvertiser(db, ownerId, async (trx) => {
    const { portals, listings } = await findNew(trx, ownerId, only);
    const mayPublish = flag(
      portals.includes('property-finder') && (await publishesByApi(trx, ownerId)),
    );
    await tickAll(trx, listings, { ownerId, portals, mayPublish });
  });
}

/** What an agent brings into a firm, or out of one, is not new there, so no default ticks it. */
export async function skipDefaultsForMovedListings(
  trx: Db,
  { agentId, agencyId }: { agentId: number; agencyId: number | null },
): Promise<void> {
  const ownerId = agencyId ?? agentId;
  const { listings } = await findNew(trx, ownerId);
  const brought = listings.filter((listing) => listing.agentId === agentId);
  await tickAll(trx, brought, { ownerId, portals: '[]', mayPublish: 0 });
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
