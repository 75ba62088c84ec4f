import { phrase } from '@agent-panel/domain/core';
import { clientReviewDecision } from '@agent-panel/validation/agents';
import { idParams } from '@agent-panel/validation/core';
import { HttpError, notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';

export const moderationRoutes: Routes = async (app) => {
  app.put(
    '/api/auth/common/reviews/:id/status',
    {
      config: { access: 'run-site' },
      schema: {
        tags: ['Client reviews'],
        summary: 'Approve or reject a review',
        params: idParams,
        body: clientReviewDecision,
      },
    },
    async ({ params, body }, reply) => {
      const decided = await app.db
        .updateTable('clientReviews')
        .set({ status: body.status })
        .where('id', '=', params.id)
        .where('status', '=', body.seenStatus)
        .returning('id')
        .executeTakeFirst();
      if (decided) return reply.code(204).send();

      const { status } = await app.db
        .selectFrom('clientReviews')
        .select('status')
        .where('id', '=', params.id)
        .executeTakeFirstOrThrow(() => notFound('Review'));
      throw new HttpError(
        409,
        phrase('This review has changed since you opened it. It is now {{value}}.', {
          value: phrase(status.toLowerCase()),
        }),
      ).withCode('stale-version');
    },
  );
};
