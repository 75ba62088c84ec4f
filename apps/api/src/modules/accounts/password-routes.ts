import { passwordChange } from '@agent-panel/validation/core';
import { hash, verify } from '@node-rs/argon2';
import { callerOf } from '../../platform/access/caller';
import { badField } from '../../platform/http/http-error';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { endSessions } from './ended-sessions';

export const passwordRoutes: Routes = async (app) => {
  const perAccount = createRateLimit(app, {
    what: 'password changes',
    max: 10,
    minutes: 15,
    keyOf: (request) => String(callerOf(request).id),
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
      const account = await app.db
        .selectFrom('accounts')
        .select('passwordHash')
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      if (!(await verify(account.passwordHash, request.body.currentPassword)))
        throw badField('currentPassword', 'This is not your current password.');

      const passwordHash = await hash(request.body.newPassword);
      await app.db.transaction().execute(async (trx) => {
        await trx.updateTable('accounts').set({ passwordHash }).where('id', '=', id).execute();
        await endSessions(trx, id, 'password-changed', sessionId);
      });
      return reply.code(204).send();
    },
  );
};
