import { setImmediate } from 'node:timers/promises';
import type { Portal } from '@agent-panel/domain/leads';
import { feedName, type FeedName } from '@agent-panel/validation/portals';
import { sql, type RawBuilder } from 'kysely';
import { inBatches } from '../../../platform/database/in-batches';
import type { Db } from '../../../platform/database/tables';
import { asFlag, isLive } from '../../listings';
import { advertisedBy, withAdvertiser } from '../advertisers';
import { addPublications, wakePublications } from '../property-finder/publication-store';
import { advertOf } from './advert';
import { applyDefaults } from './default-ticks';
import { feedOf, placeAdverts } from './place-adverts';
import { problemsOn } from './problems';
import { BATCH_LISTINGS, publishesByApi, readTicks, writeTicks } from './tick-store';
import type { Route } from './vocabulary';

/**
 * Differs whenever a listing's adverts may. It is compared, where other modules listen for changes,
 * since a permit expires with no write at all, and an import writes on another thread.
 */
const stamp =
  (): RawBuilder<string> => sql`(listings.version || ' ' || listings."updatedAt" || ' ' ||
  listings."agentId" || ' ' || coalesce(listings."agencyId", 0) || ' ' || listings.reference || ' ' || ${asFlag(isLive())})`;

export const routeOf = (feed: FeedName, byApi: boolean): Route =>
  feed === 'property-finder' && byApi ? 'property-finder-api' : feed;

async function readTicked(trx: Db, ownerId: number, listingIds: number[]) {
  const ticks = await readTicks(trx, ownerId, listingIds);
  const listings = await trx
    .selectFrom('listings')
    .selectAll()
    .select([stamp().as('stamp'), asFlag(isLive()).as('isLive')])
    .where('id', 'in', listingIds)
    // As a flag, or SQLite would walk all of the advertiser's listings.
    .where(asFlag(advertisedBy(ownerId)), '=', 1)
    .orderBy('id')
    .execute();
  return listings.flatMap((listing) => {
    const stored = ticks.get(listing.id);
    if (!stored) return [];
    const tick: typeof stored = { ...stored, seen: listing.stamp, heldBy: null };
    return {
      listing,
      tick,
      portals: JSON.parse(tick.portals) as Portal[],
      advert: advertOf(listing),
    };
  });
}

/** Says whether a listing that was held by a reference may now have it. */
async function refresh(trx: Db, ownerId: number, listingIds: number[]): Promise<boolean> {
  const byApi = await publishesByApi(trx, ownerId);
  const ticked = await readTicked(trx, ownerId, listingIds);
  let hasFreed = false;

  for (const feed of feedName.options) {
    const wanted = ticked.flatMap(({ listing, tick, advert, ...chosen }) => {
      const portals = chosen.portals.filter((portal) => feedOf(portal) === feed);
      if (portals.length === 0) return [];
      if (problemsOn(routeOf(feed, byApi), listing, advert).length === 0)
        return { listingId: listing.id, searchReference: listing.searchReference, portals, advert };
      tick.heldBy ??= 'problem';
      return [];
    });
    const placed = await placeAdverts(trx, ownerId, feed, listingIds, wanted);
    hasFreed ||= placed.hasFreed;
    for (const { tick } of ticked)
      if (placed.clashes.includes(tick.listingId)) tick.heldBy = 'reference';
    if (routeOf(feed, byApi) !== 'property-finder-api') continue;
    await addPublications(
      trx,
      ownerId,
      wanted.map(({ listingId }) => listingId),
    );
    await wakePublications(trx, ownerId, 'listingId', listingIds);
  }

  await writeTicks(
    trx,
    ticked.map(({ tick }) => tick),
  );
  const kept = new Set(ticked.map(({ listing }) => listing.id));
  const gone = listingIds.filter((id) => !kept.has(id));
  if (gone.length > 0)
    await trx
      .deleteFrom('portalTicks')
      .where('ownerId', '=', ownerId)
      .where('listingId', 'in', gone)
      .execute();
  if (!hasFreed) return false;
  const { numUpdatedRows } = await trx
    .updateTable('portalTicks')
    .set({ seen: '' })
    .where((eb) => eb.and({ ownerId, heldBy: 'reference' }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

async function findStale(db: Db, ownerId: number, only?: number[]): Promise<number[]> {
  const ticks = db
    .selectFrom('portalTicks')
    .leftJoin('listings', 'listings.id', 'portalTicks.listingId')
    .select('listingId')
    .where('ownerId', '=', ownerId)
    .where(sql<boolean>`seen <> coalesce(${stamp()}, 'gone')`)
    .orderBy('listingId');
  const stale = await (only ? ticks.where('listingId', 'in', only) : ticks).execute();
  return stale.map(({ listingId }) => listingId);
}

/** Brings an advertiser's adverts up to date with its listings, or with `only` these. With nothing to do, it writes nothing. */
export async function catchUp(db: Db, ownerId: number, only?: number[]): Promise<void> {
  await applyDefaults(db, ownerId, only);
  let isUnsettled = false;
  for (const batch of inBatches(await findStale(db, ownerId, only), BATCH_LISTINGS)) {
    await withAdvertiser(db, ownerId, async (trx) => {
      // A fetch and a job may be at it together.
      const stale = await findStale(trx, ownerId, batch);
      if (stale.length > 0 && (await refresh(trx, ownerId, stale))) isUnsettled = true;
    });
    await setImmediate();
  }
  if (isUnsettled) await catchUp(db, ownerId, only);
}
