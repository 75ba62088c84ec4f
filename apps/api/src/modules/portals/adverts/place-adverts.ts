import type { Portal } from '@agent-panel/domain/leads';
import type { FeedName } from '@agent-panel/validation/portals';
import type { Db } from '../../../platform/database/tables';
import type { PortalAdvertsTable } from '../portal-tables';
import { timeIn } from '../times';
import type { Advert } from './advert';

export interface Wanted {
  listingId: number;
  searchReference: string;
  portals: Portal[];
  advert: Advert;
}

export type PortalTimes = Partial<Record<Portal, string>>;

export const feedOf = (portal: Portal): FeedName => (portal === 'dubizzle' ? 'bayut' : portal);

export async function markFeedChanged(trx: Db, ownerId: number, feed: FeedName): Promise<void> {
  await trx
    .updateTable('portalFeeds')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where((eb) => eb.and({ ownerId, feed }))
    .execute();
}

/** By their key and by their listing, as two statements, so that each has its index. */
async function readCurrentAdverts(
  trx: Db,
  ownerId: number,
  feed: FeedName,
  listingIds: number[],
  wanted: Wanted[],
) {
  const own = trx
    .selectFrom('portalAdverts')
    .selectAll()
    .where((eb) => eb.and({ ownerId, feed }));
  const references = wanted.map(({ searchReference }) => searchReference);
  const rows = [
    ...(await own.where('listingId', 'in', listingIds).execute()),
    ...(references.length > 0
      ? await own.where('searchReference', 'in', references).execute()
      : []),
  ];
  return new Map(rows.filter((row) => !row.removedAt).map((row) => [row.searchReference, row]));
}

/**
 * Makes a feed hold, of these listings, exactly the wanted ones. A portal knows an advert by its
 * reference: a renamed one leaves and arrives, and of two with one reference the first keeps it.
 */
export async function placeAdverts(
  trx: Db,
  ownerId: number,
  feed: FeedName,
  listingIds: number[],
  wanted: Wanted[],
): Promise<{ clashes: number[]; hasFreed: boolean }> {
  const now = timeIn();
  const holders = await readCurrentAdverts(trx, ownerId, feed, listingIds, wanted);
  const references = new Map(wanted.map((each) => [each.listingId, each.searchReference]));
  const leaving = [...holders.values()]
    .filter(
      (row) =>
        listingIds.includes(row.listingId) && references.get(row.listingId) !== row.searchReference,
    )
    .map(({ searchReference }) => searchReference);
  for (const reference of leaving) holders.delete(reference);

  const clashes: number[] = [];
  const changed: PortalAdvertsTable[] = [];
  for (const { listingId, searchReference, ...content } of wanted) {
    const held = holders.get(searchReference);
    if (held && held.listingId !== listingId) {
      clashes.push(listingId);
      continue;
    }
    const since = JSON.parse(held?.portals ?? '{}') as PortalTimes;
    const portals = JSON.stringify(
      Object.fromEntries(content.portals.map((portal) => [portal, since[portal] ?? now])),
    );
    const advert = JSON.stringify(content.advert);
    if (held?.advert === advert && held.portals === portals) continue;
    const row = {
      ownerId,
      feed,
      searchReference,
      listingId,
      portals,
      advert,
      changedAt: now,
      removedAt: null,
    };
    holders.set(searchReference, row);
    changed.push(row);
  }

  if (leaving.length > 0)
    await trx
      .updateTable('portalAdverts')
      .set({ removedAt: now, changedAt: now })
      .where((eb) => eb.and({ ownerId, feed }))
      .where('searchReference', 'in', leaving)
      .execute();
  if (changed.length > 0)
    await trx
      .insertInto('portalAdverts')
      .values(changed)
      .onConflict((conflict) =>
        conflict.columns(['ownerId', 'feed', 'searchReference']).doUpdateSet(({ ref }) => ({
          listingId: ref('excluded.listingId'),
          portals: ref('excluded.portals'),
          advert: ref('excluded.advert'),
          changedAt: now,
          removedAt: null,
        })),
      )
      .execute();
  if (leaving.length + changed.length > 0) await markFeedChanged(trx, ownerId, feed);
  return { clashes, hasFreed: leaving.length > 0 };
}
