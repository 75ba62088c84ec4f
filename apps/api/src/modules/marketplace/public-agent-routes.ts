import { clientReviewInput, publicAgent } from '@agent-panel/validation/marketplace';
import { clientReviewQuery, publicReview } from '@agent-panel/validation/agents';
import { idParams, pageOf } from '@agent-panel/validation/core';
import * as z from 'zod';
import { addClientReview, searchClientReviews } from '../client-reviews';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { readPublicAgent, requireShownAgent } from './public-agents';

export const publicAgentRoutes: Routes = async (app) => {
  const { db } = app;
  const config = { access: 'public' } as const;
  const ofAgent = { tags: ['Public pages'], params: idParams };
  const perAddress = createRateLimit(app, { what: 'reviews', max: 5, minutes: 60 });

  app.get(
    '/api/public/agents/:id',
    {
      config,
      schema: { ...ofAgent, summary: "An agent's public profile", response: { 200: publicAgent } },
    },
    ({ params }) => readPublicAgent(db, params.id),
  );

  app.get(
    '/api/public/agents/:id/reviews',
    {
      config,
      schema: {
        ...ofAgent,
        summary: "An agent's approved reviews",
        querystring: clientReviewQuery.omit({ search: true }),
        response: { 200: pageOf(publicReview) },
      },
    },
    async ({ params, query }) => {
      await requireShownAgent(db, params.id);
      return searchClientReviews(db, null, { ...query, search: `accLoginId==${params.id}` });
    },
  );

  app.post(
    '/api/public/agents/:id/reviews',
    {
      config,
      preHandler: perAddress.enforce,
      schema: {
        ...ofAgent,
        summary: 'Review an agent; the review waits for an admin',
        headers: createHeaders,
        body: clientReviewInput,
        response: { 201: z.object({ id: z.int() }) },
      },
    },
    async (request, reply) => {
      const agentId = request.params.id;
      await requireShownAgent(db, agentId);
      const id = await createOnce(request, (trx) =>
        addClientReview(trx, { ...request.body, agentId }),
      );
      return reply.code(201).send({ id });
    },
  );
};
