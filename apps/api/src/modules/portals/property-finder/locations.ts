import { findCommunity, foldForSearch, phrase, placeKey } from '@agent-panel/domain/core';
import * as z from 'zod';
import type { Db } from '../../../platform/database/tables';
import type { Advert } from '../adverts/advert';
import { finderCommunity } from '../adverts/advertised-place';
import { PLACE } from '../adverts/problems';
import { PortalFailure } from '../connections/call-portal';
import { isSameText, listOf, type FinderClient } from './finder-client';
import { ListingFailure } from './listing-failure';

const named = z.object({ id: z.int(), name: z.string() });
const location = named.extend({
  tree: z.array(named).default([]),
  coordinates: z.object({ lat: z.number(), lng: z.number() }).optional().catch(undefined),
});
const locations = z.object({ data: listOf(location) });

export type Location = z.output<typeof location>;

/** From the city down to the place itself. */
export const namesOf = ({ id, name, tree }: Location): string[] => [
  ...tree.filter((step) => step.id !== id).map((step) => step.name),
  name,
];

export const searchLocations = async (call: FinderClient, search: string): Promise<Location[]> =>
  (await call({ path: '/locations', query: { search, perPage: 100 } }, locations)).data;

export async function readLocation(call: FinderClient, id: number): Promise<Location | undefined> {
  const { data } = await call({ path: '/locations', query: { 'filter[id]': id } }, locations);
  return data.find((each) => each.id === id);
}

/** The place's names, if it is in a community that this site knows to be another than the advert's. */
export async function otherPlaceOf(
  call: FinderClient,
  locationId: number,
  { community, emirate }: Advert,
): Promise<string | undefined> {
  const location = await readLocation(call, locationId).catch((error: unknown) => {
    if (!(error instanceof PortalFailure && error.isRefusal)) throw error;
  });
  const idOf = (name: string): number | undefined =>
    (findCommunity(name, emirate ?? undefined) ?? findCommunity(name))?.id;
  const names = location ? namesOf(location) : [];
  const [own, theirs] = [idOf(community ?? ''), names.slice(1).flatMap((name) => idOf(name) ?? [])];
  return own && theirs.length > 0 && !theirs.includes(own) ? names.reverse().join(', ') : undefined;
}

/** Stricter than `placeKey`, to which Cluster I and Cluster Y are one name. */
const wordsOf = (name: string | null): string =>
  (foldForSearch(name ?? '').match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');

/** The same for every listing in a tower. */
export const placeKeyOf = ({ emirate, town, community, subCommunity, tower }: Advert): string =>
  [
    placeKey(town ?? emirate ?? ''),
    placeKey(community ?? ''),
    wordsOf(subCommunity),
    wordsOf(tower),
  ].join('/');

/** For a choice that holds for one listing, until that moves. */
export const ownKeyOf = (listingId: number, advert: Advert): string =>
  `${placeKeyOf(advert)}#${listingId}`;

export async function keepLocation(
  db: Db,
  ownerId: number,
  key: string,
  locationId: number,
): Promise<void> {
  await db
    .insertInto('portalPlaces')
    .values({ ownerId, key, locationId })
    .onConflict((conflict) => conflict.columns(['ownerId', 'key']).doUpdateSet({ locationId }))
    .execute();
}

export async function keptLocation(
  db: Db,
  ownerId: number,
  listingId: number,
  advert: Advert,
): Promise<number | undefined> {
  const kept = await db
    .selectFrom('portalPlaces')
    .select(['key', 'locationId'])
    .where('ownerId', '=', ownerId)
    .where('key', 'in', [ownKeyOf(listingId, advert), placeKeyOf(advert)])
    .execute();
  return (kept.find(({ key }) => key.includes('#')) ?? kept[0])?.locationId;
}

/** The narrowest of the listing's places that the portal has inside its community. A like name is not taken. */
async function findByName(
  call: FinderClient,
  advert: Advert,
): Promise<{ id: number; isExact: boolean } | undefined> {
  const { tower, subCommunity, emirate, town } = advert;
  const wanted = finderCommunity(advert);
  const idOf = (name: string): number | undefined => findCommunity(name, emirate ?? undefined)?.id;
  const isCommunity = (name: string): boolean =>
    isSameText(name, wanted) || (idOf(wanted) !== undefined && idOf(name) === idOf(wanted));
  const search = async (name: string): Promise<Location[]> =>
    (await searchLocations(call, name)).filter((found) =>
      namesOf(found).some((step) => isSameText(step, town ?? emirate)),
    );

  for (const name of [tower, subCommunity]) {
    if (!name || name.length < 2) continue;
    const [found, other] = (await search(name)).filter(
      (place) => isSameText(place.name, name) && namesOf(place).some(isCommunity),
    );
    if (found && !other) return { id: found.id, isExact: name === (tower ?? subCommunity) };
  }
  const keyOf = (name: string): string => placeKey(name.replace(/ \(\w+\)$/, ''));
  // A tower elsewhere may have a community's name.
  const [found] = (await search(wanted))
    .filter(({ name }) => keyOf(name) === keyOf(wanted))
    .sort((one, other) => namesOf(one).length - namesOf(other).length);
  return found && { id: found.id, isExact: !tower && !subCommunity };
}

/** Inexact when the portal has the community, but not the tower. */
export async function locate(
  db: Db,
  call: FinderClient,
  { ownerId, listingId }: { ownerId: number; listingId: number },
  advert: Advert,
): Promise<{ id: number; isExact: boolean }> {
  const kept = await keptLocation(db, ownerId, listingId, advert);
  if (kept) return { id: kept, isExact: true };
  const found = await findByName(call, advert);
  if (found?.isExact) await keepLocation(db, ownerId, placeKeyOf(advert), found.id);
  if (found) return found;
  throw new ListingFailure({
    message: phrase('Property Finder has no place named {{community}}.', {
      community: finderCommunity(advert),
    }),
    field: PLACE,
    cause: 'Its place at Property Finder must be picked.',
  });
}
