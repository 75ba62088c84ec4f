import { passwordChange } from '@agent-panel/validation/core';
import { hash } from '@node-rs/argon2';
import { accountOf, callerOf } from '../../platform/access/caller';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { requirePassword, setPassword } from './account-store';
import { endSessions } from './ended-sessions';

export const passwordRoutes: Routes = async (app) => {
  const perAccount = createRateLimit(app, {
    what: 'password changes',
    max: 10,
    minutes: 15,
    keyOf: accountOf,
  });

  app.put(
    '/api/auth/password',
    {
      config: { access: 'signed-in' },
      preHandler: perAccount.enforce,
      schema: {
        tags: ['Sign-in'],
        summary: "Change the caller's password, and end their other sign-ins",
        body: passwordChange,
      },
    },
    async (request, reply) => {
      const { id, sessionId } = callerOf(request);
      await requirePassword(app.db, id, request.body.currentPassword, 'currentPassword');
      const passwordHash = await hash(request.body.newPassword);
      await app.db.transaction().execute(async (trx) => {
        await setPassword(trx, id, passwordHash);
        await endSessions(trx, id, 'password-changed', sessionId);
      });
      return reply.code(204).send();
    },
  );
};
