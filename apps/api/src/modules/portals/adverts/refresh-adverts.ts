import { setImmediate } from 'node:timers/promises';
import type { Portal } from '@agent-panel/domain/leads';
import { dubaiDate } from '@agent-panel/domain/listings';
import { feedName, type FeedName } from '@agent-panel/validation/portals';
import { inBatches } from '../../../platform/database/in-batches';
import type { Db } from '../../../platform/database/tables';
import { asFlag, passOnChangesNow } from '../../listings';
import { advertisedBy, withAdvertiser } from '../advertisers';
import { addPublications, wakePublications } from '../property-finder/publication-store';
import { advertOf } from './advert';
import { advertisedListings } from './advertised-listings';
import { tickArrivals } from './arrivals';
import { applyDefaults } from './default-ticks';
import { feedOf, placeAdverts } from './place-adverts';
import { causeOf, problemsOn, REFERENCE_TAKEN } from './problems';
import { BATCH_LISTINGS, publishesByApi, readTicks, writeTicks } from './tick-store';
import type { Route } from './vocabulary';

const FOR_GOOD = '9999-12-31';

export const routeOf = (feed: FeedName, byApi: boolean): Route =>
  feed === 'property-finder' && byApi ? 'property-finder-api' : feed;

async function readTicked(trx: Db, ownerId: number, listingIds: number[]) {
  const ticks = await readTicks(trx, ownerId, listingIds);
  const listings = await advertisedListings(trx)
    .where('id', 'in', listingIds)
    // As a flag, or SQLite would walk all of the advertiser's listings.
    .where(asFlag(advertisedBy(ownerId)), '=', 1)
    .orderBy('id')
    .execute();
  return listings.flatMap((listing) => {
    const stored = ticks.get(listing.id);
    if (!stored) return [];
    const freshUntil = (listing.isLive && listing.permitExpiry) || FOR_GOOD;
    const tick: typeof stored = { ...stored, freshUntil, holdReason: null, cause: null };
    return {
      listing,
      tick,
      portals: JSON.parse(tick.portals) as Portal[],
      advert: advertOf(listing),
    };
  });
}

/** Says whether a listing that was held by a reference may now have it. */
async function remakeAdverts(trx: Db, ownerId: number, listingIds: number[]): Promise<boolean> {
  const byApi = await publishesByApi(trx, ownerId);
  const ticked = await readTicked(trx, ownerId, listingIds);
  let hasFreed = false;

  for (const feed of feedName.options) {
    const wanted = ticked.flatMap(({ listing, tick, advert, ...chosen }) => {
      const portals = chosen.portals.filter((portal) => feedOf(portal) === feed);
      if (portals.length === 0) return [];
      const [first] = problemsOn(routeOf(feed, byApi), listing, advert);
      if (!first)
        return { listingId: listing.id, searchReference: listing.searchReference, portals, advert };
      tick.holdReason ??= 'problem';
      tick.cause ??= causeOf(first);
      return [];
    });
    const placed = await placeAdverts(trx, ownerId, feed, listingIds, wanted);
    hasFreed ||= placed.hasFreed;
    for (const { tick } of ticked)
      if (placed.clashes.includes(tick.listingId))
        Object.assign(tick, { holdReason: 'reference', cause: causeOf(REFERENCE_TAKEN) });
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
    .set({ freshUntil: '' })
    .where((eb) => eb.and({ ownerId, holdReason: 'reference' }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

async function findStale(db: Db, ownerId: number, only?: number[]): Promise<number[]> {
  const ticks = db
    .selectFrom('portalTicks')
    .select('listingId')
    .where('ownerId', '=', ownerId)
    .where('freshUntil', '<', dubaiDate(new Date()));
  const stale = await (only ? ticks.where('listingId', 'in', only) : ticks).execute();
  return stale.map(({ listingId }) => listingId).sort((one, other) => one - other);
}

/** Brings an advertiser's adverts up to date with its listings, or with `only` these. With nothing to do, it writes nothing. */
export async function refreshAdverts(db: Db, ownerId: number, only?: number[]): Promise<void> {
  await passOnChangesNow(db);
  await applyDefaults(db, ownerId, only);
  await tickArrivals(db, ownerId, only);
  let isUnsettled = false;
  for (const batch of inBatches(await findStale(db, ownerId, only), BATCH_LISTINGS)) {
    await withAdvertiser(db, ownerId, async (trx) => {
      // A fetch and a job may be at it together.
      const stale = await findStale(trx, ownerId, batch);
      if (stale.length > 0 && (await remakeAdverts(trx, ownerId, stale))) isUnsettled = true;
    });
    await setImmediate();
  }
  if (isUnsettled) await refreshAdverts(db, ownerId, only);
}
