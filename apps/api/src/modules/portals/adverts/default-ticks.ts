import { PORTALS, type Portal } from '@agent-panel/domain/leads';
import { inBatches } from '../../../platform/database/in-batches';
import { flag, type Db } from '../../../platform/database/tables';
import { readSettingsOf } from '../../agencies';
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
  const { ownsStock } = await readSettingsOf(db, ownerId);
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
    // What a new member brings along is not new.
    .$if(ownsStock, (all) =>
      all.where((eb) => eb.or([eb('agencyId', 'is', null), eb('firmId', 'is not', null)])),
    )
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
