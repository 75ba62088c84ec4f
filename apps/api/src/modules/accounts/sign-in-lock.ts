import type { SignInInput } from '@agent-panel/validation/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { createRateLimit, networkOf, type RateLimit } from '../../platform/http/rate-limits';
import { findAccount } from './account-store';

/** Counts the guesses at one password from one address, so a new password lifts the lock everywhere. */
export function createSignInLock(app: FastifyInstance): Pick<RateLimit, 'enforce' | 'forget'> {
  const targets = new WeakMap<FastifyRequest, string>();
  const limit = createRateLimit(app, {
    what: 'sign-in attempts',
    max: 10,
    minutes: 15,
    keyOf: (request) => `${networkOf(request)} ${targets.get(request)}`,
  });

  return {
    async enforce(request, reply) {
      const { email } = request.body as SignInInput;
      targets.set(request, `${email} ${(await findAccount(app.db, email))?.passwordHash}`);
      await limit.enforce(request, reply);
    },
    forget: limit.forget,
  };
}
