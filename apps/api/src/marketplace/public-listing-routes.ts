import { FAQ_LIMITS } from '@agent-panel/domain';
import {
  idParams,
  listingCard,
  pageOf,
  publicListing,
  publicSearchQuery,
} from '@agent-panel/validation';
import { searchFaqs } from '../faqs/faq-store';
import { createRateLimit } from '../http/rate-limits';
import type { Routes } from '../http/routes';
import { presentListing } from '../listings/present-listing';
import { readPublicAgent } from './public-agents';
import { countView, requireShownListing, searchPublicListings } from './public-listings';

export const publicListingRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Public pages'];
  const config = { access: 'public' } as const;
  const oncePerVisit = createRateLimit(app, {
    what: 'views',
    max: 1,
    minutes: 30,
    keyOf: ({ ip, params }) => `${ip} ${idParams.parse(params).id}`,
  });

  app.get(
    '/api/public/properties',
    {
      config,
      schema: {
        tags,
        summary: 'Search the properties on offer',
        querystring: publicSearchQuery,
        response: { 200: pageOf(listingCard) },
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
    async ({ params: { id } }) => {
      const listing = await requireShownListing(db, id);
      const faqs = await searchFaqs(db, null, {
        search: `itemId==${id}`,
        page: 0,
        size: FAQ_LIMITS.perProperty,
      });
      return {
        ...presentListing(listing, null),
        agent: await readPublicAgent(db, listing.agentId),
        faqs: faqs.content,
      };
    },
  );

  app.post(
    '/api/public/properties/:id/views',
    {
      config,
      schema: { tags, summary: 'Count a view, once per address in 30 minutes', params: idParams },
    },
    async (request, reply) => {
      const { id } = await requireShownListing(db, request.params.id);
      if (await oncePerVisit.allows(request)) await countView(db, id);
      return reply.code(204).send();
    },
  );
};
