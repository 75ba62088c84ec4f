import { messageOf } from '@agent-panel/domain/core';
import { idParams } from '@agent-panel/validation/core';
import { finderPlaceQuery, finderPlaces, placeChoice } from '@agent-panel/validation/portals';
import type { FastifyRequest } from 'fastify';
import { accountOf, callerOf } from '../../../platform/access/caller';
import type { Db } from '../../../platform/database/tables';
import { HttpError, notFound } from '../../../platform/http/http-error';
import { createRateLimit } from '../../../platform/http/rate-limits';
import type { Routes } from '../../../platform/http/routes';
import { advertiserOf, withAdvertiser } from '../advertisers';
import { advertOf, type Advert } from '../adverts/advert';
import { advertisedListings } from '../adverts/advertised-listings';
import { chooseListings } from '../adverts/choose-listings';
import { PortalFailure } from '../connections/call-portal';
import { findConnection, type Connection } from '../connections/connection-store';
import { finderClient } from './finder-client';
import type { FoundAdvert } from './found-advert';
import { fetchLiveFeed } from './live-feed';
import {
  keepLocation,
  namesOf,
  ownKeyOf,
  placeKeyOf,
  readLocation,
  searchLocations,
  type Location,
} from './locations';
import {
  changePublication,
  readPublications,
  wakePublications,
  withProblem,
} from './publication-store';
import { publishListings } from './publish-listings';

const PLACES_SHOWN = 30;
/** A city and a community. */
const COMMUNITY_DEPTH = 2;

const readAdvert = async (db: Db, listingId: number): Promise<Advert> =>
  advertOf(await advertisedListings(db).where('id', '=', listingId).executeTakeFirstOrThrow());

/** A choice holds for a whole tower. A tower that is picked for a listing which names none is that listing's alone. */
async function pickPlace(
  db: Db,
  ownerId: number,
  listingId: number,
  location: Location,
): Promise<void> {
  const advert = await readAdvert(db, listingId);
  const [shared, own] = [placeKeyOf(advert), ownKeyOf(listingId, advert)];
  const isShared =
    advert.tower ?? namesOf(location).length <= COMMUNITY_DEPTH + (advert.subCommunity ? 1 : 0);
  await withAdvertiser(db, ownerId, async (trx) => {
    await trx
      .deleteFrom('portalPlaces')
      .where((eb) => eb.and({ ownerId, key: own }))
      .execute();
    await keepLocation(trx, ownerId, isShared ? shared : own, location.id);
    if (await wakePublications(trx, ownerId, 'placeKey', [shared]))
      await publishListings.queue(trx, { ownerId });
  });
}

function replaceFound(db: Db, ownerId: number, listingId: number): Promise<void> {
  return withAdvertiser(db, ownerId, async (trx) => {
    const publication = (await readPublications(trx, ownerId, [listingId])).get(listingId);
    const found = JSON.parse(publication?.found ?? 'null') as FoundAdvert | null;
    if (!publication || !found) return;
    const key = ownKeyOf(listingId, await readAdvert(trx, listingId));
    if (found.locationId) await keepLocation(trx, ownerId, key, found.locationId);
    const agreed = { remoteId: found.id, sentDigest: null, found: null, state: 'new' } as const;
    await changePublication(trx, publication, { ...agreed, ...withProblem(null) });
    await wakePublications(trx, ownerId, 'listingId', [listingId]);
    await publishListings.queue(trx, { ownerId });
  });
}

export const finderRoutes: Routes = async (app) => {
  const { db, settings } = app;
  const tags = ['Portals'];
  const config = { access: 'change-listings' } as const;
  const limit = (what: string, max: number) =>
    createRateLimit(app, { what, max, minutes: 10, keyOf: accountOf, isForReads: true }).enforce;
  const preHandler = limit("searches of the portal's places", 300);

  async function atPortal<Result>(
    request: FastifyRequest,
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result> {
    const connection = await findConnection(
      app,
      advertiserOf(callerOf(request)),
      'property-finder',
    );
    if (!connection) throw new HttpError(409, 'Connect Property Finder first.');
    return work(connection).catch((error: unknown) => {
      throw error instanceof PortalFailure ? new HttpError(409, messageOf(error)) : error;
    });
  }

  app.get(
    '/api/portals/places',
    {
      config,
      preHandler,
      schema: {
        tags,
        summary: "Search Property Finder's own places",
        querystring: finderPlaceQuery,
        response: { 200: finderPlaces },
      },
    },
    (request) =>
      atPortal(request, async (connection) =>
        (await searchLocations(finderClient(settings, connection), request.query.q))
          .slice(0, PLACES_SHOWN)
          .map((found) => ({ id: found.id, name: namesOf(found).reverse().join(', ') })),
      ),
  );

  app.put(
    '/api/portals/listings/:id/place',
    {
      config,
      preHandler,
      schema: {
        tags,
        summary: "Choose Property Finder's place for a listing, and for the others in its tower",
        params: idParams,
        body: placeChoice,
      },
    },
    async (request, reply) => {
      await chooseListings(db, callerOf(request), [request.params.id]);
      await atPortal(request, async (connection) => {
        const location = await readLocation(finderClient(settings, connection), request.body.id);
        if (!location) throw notFound('Place');
        await pickPlace(db, connection.ownerId, request.params.id, location);
      });
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/portals/listings/:id/replacement',
    {
      config,
      schema: {
        tags,
        summary:
          'Agree that a listing replaces the advert that Property Finder has under its reference',
        params: idParams,
      },
    },
    async (request, reply) => {
      await chooseListings(db, callerOf(request), [request.params.id]);
      await replaceFound(db, advertiserOf(callerOf(request)), request.params.id);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/agency/portals/live-listings.xml',
    {
      config: { access: 'hold-portal-keys' },
      preHandler: limit("fetches of the portal's listings", 20),
      schema: {
        tags,
        summary:
          'The adverts that are live at Property Finder, as a feed. Those that are then imported are linked to them',
      },
    },
    async (request, reply) => {
      const feed = await atPortal(request, (connection) => fetchLiveFeed(app, connection));
      return reply
        .type('application/xml;charset=utf-8')
        .header('cache-control', 'no-store')
        .send(feed);
    },
  );
};
