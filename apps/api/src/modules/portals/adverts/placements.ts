import type { Message } from '@agent-panel/domain/core';
import { PORTALS, type Portal } from '@agent-panel/domain/leads';
import type { Placement, PortalListing } from '@agent-panel/validation/portals';
import type { Db } from '../../../platform/database/tables';
import type { PortalAdvertsTable, PortalPublicationsTable } from '../portal-tables';
import type { FoundAdvert } from '../property-finder/found-advert';
import { readPublications } from '../property-finder/publication-store';
import { readWarnings } from '../property-finder/warnings';
import { advertOf } from './advert';
import { advertisedListings } from './advertised-listings';
import { awaitingReview } from './awaiting-review';
import { refreshAdverts, routeOf } from './refresh-adverts';
import { readContacts } from './outgoing-advert';
import { feedOf, type PortalTimes } from './place-adverts';
import {
  NO_BUSINESS_EMAIL,
  problemsOn,
  REFERENCE_TAKEN,
  unsendable,
  type Problem,
} from './problems';
import { publishesByApi, readTicks } from './tick-store';

type Standing = Pick<Placement, 'state' | 'at'>;
type Sent = Pick<PortalAdvertsTable, 'portals' | 'removedAt' | 'changedAt'>;

const sinceOn = (portal: Portal, { portals }: Sent): string | undefined =>
  (JSON.parse(portals) as PortalTimes)[portal];

function inFeed(portal: Portal, adverts: Sent[], fetchedAt: string | null): Standing {
  const wasFetched = (advert: Sent): boolean =>
    (fetchedAt ?? '') >= (sinceOn(portal, advert) ?? 'never');
  const current = adverts.find((advert) => !advert.removedAt && sinceOn(portal, advert));
  if (current)
    return wasFetched(current) ? { state: 'out', at: fetchedAt } : { state: 'waiting', at: null };
  const isLeaving = adverts.some(
    (advert) => wasFetched(advert) && advert.changedAt > (fetchedAt ?? ''),
  );
  return { state: isLeaving ? 'leaving' : 'off', at: null };
}

const API_STATES = {
  new: 'waiting',
  publishing: 'waiting',
  leaving: 'waiting',
  live: 'out',
  failed: 'failed',
  paused: 'paused',
} as const;

function throughApi(
  isPlaced: boolean,
  mayPublish: boolean,
  publication?: PortalPublicationsTable,
): Standing {
  if (!isPlaced) return { state: publication?.remoteId ? 'leaving' : 'off', at: null };
  const state = API_STATES[publication?.state ?? 'new'];
  if (state === 'paused' && mayPublish && !publication?.found)
    return { state: 'waiting', at: null };
  return { state, at: state === 'out' ? (publication?.confirmedAt ?? null) : null };
}

/** Where each of these listings is out, and otherwise why not. */
export async function readPlacements(
  db: Db,
  ownerId: number,
  listingIds: number[],
  translate: (message: Message) => string,
): Promise<PortalListing[]> {
  if (listingIds.length === 0) return [];
  await refreshAdverts(db, ownerId, listingIds);
  const publishes = await publishesByApi(db, ownerId);
  const ticks = await readTicks(db, ownerId, listingIds);
  const contacts = await readContacts(db, ownerId);
  const publications = await readPublications(db, ownerId, listingIds);
  const warnings = await readWarnings(db, listingIds);
  const feeds = await db
    .selectFrom('portalFeeds')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .execute();
  const adverts = await db
    .selectFrom('portalAdverts')
    .select(['ownerId', 'listingId', 'feed', 'portals', 'removedAt', 'changedAt'])
    .where('listingId', 'in', listingIds)
    .execute();
  const listings = await advertisedListings(db)
    .where('id', 'in', listingIds)
    .orderBy('id', 'desc')
    .execute();

  return listings.map((listing) => {
    const { id, reference, name } = listing;
    const [advert, tick] = [advertOf(listing), ticks.get(id)];
    const ticked = JSON.parse(tick?.portals ?? '[]') as Portal[];
    const own = adverts.filter((row) => row.listingId === id && row.ownerId === ownerId);

    function placementOn(portal: Portal): Placement {
      const feed = feedOf(portal);
      const route = routeOf(feed, publishes);
      const byApi = route === 'property-finder-api';
      const sent = own.filter((row) => row.feed === feed);
      const [isTicked, isPlaced] = [ticked.includes(portal), sent.some((row) => !row.removedAt)];
      const publication = byApi ? publications.get(id) : undefined;
      const standing = byApi
        ? throughApi(isPlaced, tick?.mayPublish === 1, publication)
        : inFeed(portal, sent, feeds.find((row) => row.feed === feed)?.fetchedAt ?? null);
      const isHeld = isTicked && !isPlaced;
      const problems = problemsOn(route, listing, advert);
      if (isHeld && problems.length === 0) problems.push(REFERENCE_TAKEN);
      if (isPlaced && !byApi && !contacts.get(listing.agentId)?.email)
        problems.push(NO_BUSINESS_EMAIL);
      if (byApi) problems.push(...unsendable(advert));
      const refusal = JSON.parse(publication?.problem ?? 'null') as Problem | null;
      if (refusal && !problems.some(({ message }) => message === refusal.message))
        problems.push(refusal);
      if (portal === 'property-finder') problems.push(...(warnings.get(id) ?? []));
      const found = JSON.parse((isPlaced && publication?.found) || 'null') as FoundAdvert | null;
      return {
        ...(isHeld ? { state: 'held', at: null } : standing),
        ...{ portal, isTicked, byApi },
        problems: problems.map(({ message, field }) => ({
          message: translate(message),
          field,
          awaitsReview: awaitingReview(listing, field),
        })),
        changes:
          found?.changes.map((change) => ({ ...change, label: translate(change.label) })) ?? [],
      };
    }
    return {
      id,
      reference,
      name,
      picture: advert.photos[0] ?? null,
      placements: PORTALS.map(placementOn),
    };
  });
}
