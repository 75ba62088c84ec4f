import { idParams } from '@agent-panel/validation/core';
import { listingCard } from '@agent-panel/validation/listings';
import {
  mapCluster,
  mapQuery,
  publicListing,
  publicSearchQuery,
  searchResults,
} from '@agent-panel/validation/marketplace';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { createRateLimit, networkOf } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { createViewCounter, requireShownListing } from '../listings';
import { previewAdvert, readAdvert } from './advert';
import { mapClusters } from './map-clusters';
import { searchPublicListings } from './public-listings';
import { similarListings } from './similar-listings';

export const publicListingRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Public pages'];
  const config = { access: 'public' } as const;
  const oncePerVisit = createRateLimit(app, {
    what: 'views',
    max: 1,
    minutes: 30,
    keyOf: (request) => `${networkOf(request)} ${idParams.parse(request.params).id}`,
    isForReads: true,
  });
  const searches = createRateLimit(app, {
    what: 'searches',
    max: 300,
    minutes: 1,
    isForReads: true,
  });
  const countView = createViewCounter(app);

  app.get(
    '/api/public/properties',
    {
      config,
      preHandler: searches.enforce,
      schema: {
        tags,
        summary: 'Search the properties on offer',
        querystring: publicSearchQuery,
        response: { 200: searchResults },
      },
    },
    ({ query }) => searchPublicListings(db, query),
  );

  app.get(
    '/api/public/properties/:id',
    {
      config,
      schema: {
        tags,
        summary: 'A public property, with its agent and FAQs',
        params: idParams,
        response: { 200: publicListing },
      },
    },
    async ({ params: { id } }) => readAdvert(db, await requireShownListing(db, id)),
  );

  app.get(
    '/api/property/:id/advert',
    {
      config: { access: 'change-listings' },
      schema: {
        tags,
        summary: 'A property in any state, as its public page would show it',
        params: idParams,
        querystring: z.object({ withPendingEdit: z.stringbool().default(false) }),
        response: { 200: publicListing },
      },
    },
    (request) =>
      previewAdvert(db, callerOf(request), request.params.id, request.query.withPendingEdit),
  );

  app.get(
    '/api/public/map',
    {
      config,
      preHandler: searches.enforce,
      schema: {
        tags,
        summary: 'All matches within `bounds`, in clusters on a grid of `columns` by `rows`',
        querystring: mapQuery,
        response: { 200: z.array(mapCluster) },
      },
    },
    ({ query }) => mapClusters(db, query),
  );

  app.get(
    '/api/public/properties/:id/similar',
    {
      config,
      preHandler: searches.enforce,
      schema: {
        tags,
        summary: 'A few properties on offer that are like a public one',
        params: idParams,
        response: { 200: z.array(listingCard) },
      },
    },
    async ({ params: { id } }) => similarListings(db, await requireShownListing(db, id)),
  );

  app.post(
    '/api/public/properties/:id/views',
    {
      config,
      schema: { tags, summary: 'Count a view, once per address in 30 minutes', params: idParams },
    },
    async (request, reply) => {
      const { id } = await requireShownListing(db, request.params.id);
      if (await oncePerVisit.allows(request)) await countView(id);
      return reply.code(204).send();
    },
  );
};
