import { phrase } from '@agent-panel/domain/core';
import { IMPORT_LIMITS } from '@agent-panel/validation/import';
import { LRUCache } from 'lru-cache';
import { inBatches } from '../../../platform/database/in-batches';
import { awaitArrivals } from '../adverts/arrivals';
import { finderAmenityCode, finderTypeCode, FURNISHINGS } from '../adverts/vocabulary';
import { PortalFailure } from '../connections/call-portal';
import type { Connection, Site } from '../connections/connection-store';
import { DECLARATION, known, toXml } from '../feeds/write-xml';
import { textAt, valueAt } from '../leads/read-leads';
import { HOUR_MS } from '../times';
import { profileEmails, readAgents } from './agents';
import { finderClient, paged, type FinderClient } from './finder-client';
import { namesOf, readLocation, type Location } from './locations';
import { remoteListings, type RemoteListing } from './remote-listings';

const PAGE = 100;
const CALLS_AT_ONCE = 8;

/** So that a fetch which the portal's rate limit cut short goes on where it stopped. */
const locations = new LRUCache<string, Location>({ max: 20_000, ttl: HOUR_MS });

async function readLive(call: FinderClient): Promise<RemoteListing[]> {
  const all: RemoteListing[] = [];
  for (let page = 1, pages = 1; page <= pages; page += 1) {
    const query = { page, perPage: PAGE, 'sort[createdAt]': 'asc' };
    const answer = await call({ path: '/listings', query }, remoteListings.extend(paged));
    pages = answer.pagination.totalPages;
    if (pages * PAGE > IMPORT_LIMITS.rows)
      throw new PortalFailure(
        phrase('At most {{limit}} listings can be brought in.', { limit: IMPORT_LIMITS.rows }),
      );
    all.push(...answer.results);
  }
  return all.filter(({ state, reference }) => state.stage === 'live' && reference);
}

function itemOf(listing: RemoteListing, location: Location | undefined, email?: string): object {
  const text = (...paths: string[]): string | null => textAt(listing, ...paths);
  const list = (path: string): unknown[] => [valueAt(listing, path) ?? []].flat();
  const period = text('price.type') ?? 'sale';
  const amount = text(`price.amounts.${period}`);
  const [city, community, ...within] = location ? namesOf(location) : [];
  const type = text('type') ?? '';
  const isHouse = /^(villa|townhouse|bungalow)$/.test(type);
  const tower = isHouse ? undefined : within.pop();
  return known({
    reference_number: listing.reference,
    permit_number: text('compliance.listingAdvertisementNumber'),
    offering_type:
      (text('category') === 'commercial' ? 'C' : 'R') + (period === 'sale' ? 'S' : 'R'),
    property_type: type === 'retail' ? 'RE' : (finderTypeCode(type) ?? type),
    price_on_application: valueAt(listing, 'price.onRequest') === true && 'Yes',
    price: /^(yearly|monthly|weekly|daily)$/.test(period) ? { [period]: amount } : amount,
    down_payment: text('price.downpayment'),
    cheques: text('price.numberOfCheques'),
    ...{ city, community, sub_community: within.at(-1), property_name: tower },
    title_en: text('title.en', 'title.ar'),
    title_ar: text('title.ar'),
    description_en: text('description.en', 'description.ar'),
    description_ar: text('description.ar'),
    amenities: list('amenities')
      .flatMap((name) => finderAmenityCode(String(name)) ?? [])
      .join(),
    size: (isHouse && Number(text('builtUpArea'))) || text('size'),
    plot_size: isHouse && Number(text('builtUpArea')) > 0 ? text('size') : text('plotSize'),
    bedroom: text('bedrooms')?.replace('studio', '0'),
    bathroom: valueAt(listing, 'bathrooms') === 'none' ? 0 : text('bathrooms'),
    parking: text('parkingSlots'),
    furnished: Object.values(FURNISHINGS).find(({ api }) => api === text('furnishingType'))?.xml,
    completion_status: text('projectStatus'),
    availability_date: text('availableFrom'),
    agent: { email },
    photo: { url: list('media.images').flatMap((image) => textAt(image, 'original.url') ?? []) },
    geopoints: location?.coordinates && `${location.coordinates.lng},${location.coordinates.lat}`,
    view360: text('media.videos.view360'),
    video_tour_url: text('media.videos.default'),
  });
}

/** The adverts that are live at the portal, as a feed that the import reads. It changes nothing there. */
export async function fetchLiveFeed(
  { db, settings }: Site,
  connection: Connection,
): Promise<string> {
  const call = finderClient(settings, connection);
  const listings = await readLive(call);
  await readAgents(db, call, connection);
  const keyOf = (listing: RemoteListing): string =>
    `${connection.id}/${textAt(listing, 'location.id')}`;
  const places = new Map(
    listings.map((each) => [keyOf(each), Number(textAt(each, 'location.id'))]),
  );
  const unread = [...places].filter(([key, id]) => id && !locations.has(key));
  for (const batch of inBatches(unread, CALLS_AT_ONCE))
    await Promise.all(
      batch.map(async ([key, id]) => locations.set(key, await readLocation(call, id))),
    );

  await awaitArrivals(
    db,
    connection.ownerId,
    listings.map(({ reference = '' }) => reference),
  );
  const emails = profileEmails(connection);
  const items = listings.map((listing) => {
    const email = emails.get(textAt(listing, 'assignedTo.id'));
    return toXml({ property: itemOf(listing, locations.get(keyOf(listing)), email) });
  });
  return `${DECLARATION}<list>\n${items.join('')}</list>\n`;
}
