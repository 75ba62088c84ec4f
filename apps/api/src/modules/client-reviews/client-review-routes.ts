import {
  clientReviewOutput,
  clientReviewQuery,
  ratingSummary,
} from '@agent-panel/validation/agents';
import { idParams, pageOf } from '@agent-panel/validation/core';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import type { Routes } from '../../platform/http/routes';
import { searchClientReviews, setLike, summariseClientReviews } from './client-review-store';

export const clientReviewRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Client reviews'];
  const config = { access: 'signed-in' } as const;

  app.get(
    '/api/auth/common/reviews',
    {
      config,
      schema: {
        tags,
        summary: 'Search approved reviews; an admin searches all',
        querystring: clientReviewQuery,
        response: { 200: pageOf(clientReviewOutput) },
      },
    },
    (request) => searchClientReviews(db, callerOf(request), request.query),
  );

  app.get(
    '/api/auth/common/reviews/summary',
    {
      config,
      schema: {
        tags,
        summary: "The ratings of all an agent's approved reviews",
        querystring: z.object({ accLoginId: idParams.shape.id }),
        response: { 200: ratingSummary },
      },
    },
    ({ query }) => summariseClientReviews(db, query.accLoginId),
  );

  app.put(
    '/api/auth/common/reviews/:id/like',
    {
      config,
      schema: {
        tags,
        summary: 'Like a review, or take the like back',
        params: idParams,
        body: z.object({ isLiked: z.boolean() }),
      },
    },
    async (request, reply) => {
      await setLike(
        db,
        { reviewId: request.params.id, accountId: callerOf(request).id },
        request.body.isLiked,
      );
      return reply.code(204).send();
    },
  );
};
