import {
  codeInput,
  passwordProof,
  recoveryCodes,
  secondFactorSecret,
  signInRecord,
} from '@agent-panel/validation/core';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { readBrand } from '../brand';
import { requirePassword } from './account-store';
import { endSessions } from './ended-sessions';
import { beginSecondFactor, confirmSecondFactor, removeSecondFactor } from './second-factor';
import { endSession, listSessions } from './session-store';

/** An account's own sign-ins, and its second factor. */
export const securityRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Sign-in'];
  const config = { access: 'signed-in' } as const;
  const setUp = { ...config, isBeforeSecondFactor: true };
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'sign-in attempts',
    max: 20,
    minutes: 15,
    keyOf: (request) => `set-up:${callerOf(request).id}`,
  });

  app.get(
    '/api/auth/sessions',
    {
      config,
      schema: { tags, summary: "The caller's sign-ins", response: { 200: z.array(signInRecord) } },
    },
    (request) => listSessions(db, callerOf(request)),
  );

  app.delete(
    '/api/auth/sessions/:id',
    { config, schema: { tags, summary: 'End one of them', params: z.object({ id: z.uuid() }) } },
    async (request, reply) => {
      await endSession(db, callerOf(request).id, request.params.id);
      return reply.code(204).send();
    },
  );

  app.put(
    '/api/auth/second-factor/secret',
    {
      config: setUp,
      preHandler,
      schema: {
        tags,
        summary: 'Get a new secret for an authenticator app',
        body: passwordProof,
        response: { 200: secondFactorSecret },
      },
    },
    async (request) => {
      const { id } = callerOf(request);
      const email = await requirePassword(db, id, request.body.password);
      return beginSecondFactor(db, id, (await readBrand(db)).name ?? 'Agent Panel', email);
    },
  );

  app.put(
    '/api/auth/second-factor/on',
    {
      config: setUp,
      preHandler,
      schema: {
        tags,
        summary: "Turn it on with a first code, and end the caller's other sign-ins",
        body: codeInput,
        response: { 200: recoveryCodes },
      },
    },
    (request) => {
      const { id, sessionId } = callerOf(request);
      return db.transaction().execute(async (trx) => {
        const codes = await confirmSecondFactor(trx, id, request.body.code);
        await endSessions(trx, id, 'second-factor', sessionId);
        return { codes };
      });
    },
  );

  app.put(
    '/api/auth/second-factor/off',
    {
      config,
      preHandler,
      schema: {
        tags,
        summary: 'Turn it off. A firm that requires one then asks for a new set-up',
        body: passwordProof,
      },
    },
    async (request, reply) => {
      const { id } = callerOf(request);
      await requirePassword(db, id, request.body.password);
      await removeSecondFactor(db, id);
      return reply.code(204).send();
    },
  );
};
