import { invitedAnswer, joinInput, linkInput } from '@agent-panel/validation/core';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { acceptLink, declineLink, readLink } from './invitation-links';

/** What the holder of an invitation's link can do. */
export const joiningRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Invitations'];
  const response = { 200: invitedAnswer };
  // Generous, because a whole office joins on one morning.
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'sign-in attempts',
    max: 400,
    minutes: 5,
  });
  const options = { config: { access: 'public' }, preHandler } as const;

  app.post(
    '/api/auth/invitation/read',
    {
      ...options,
      schema: { tags, summary: 'Whose a link is, and from which firm', body: linkInput, response },
    },
    ({ body }) => readLink(db, body.token),
  );

  app.post(
    '/api/auth/invitation/accept',
    {
      ...options,
      schema: { tags, summary: 'Make the account, and join the firm', body: joinInput, response },
    },
    ({ body }) => db.transaction().execute((trx) => acceptLink(trx, body)),
  );

  app.post(
    '/api/auth/invitation/decline',
    { ...options, schema: { tags, summary: 'Decline it', body: linkInput } },
    async ({ body }, reply) => {
      await db.transaction().execute((trx) => declineLink(trx, body.token));
      return reply.code(204).send();
    },
  );
};
