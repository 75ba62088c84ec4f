import { firmOf, ROLE } from '@agent-panel/domain/core';
import {
  sessionAnswer,
  signInInput,
  type SessionAnswer,
  type SignInInput,
} from '@agent-panel/validation/core';
import type { FastifyReply } from 'fastify';
import { HttpError } from '../../platform/http/http-error';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { checkPassword } from './account-store';
import { checkSecondFactor } from './second-factor';
import {
  closeSession,
  openSession,
  refusalOf,
  renewSession,
  SESSION_SECONDS,
} from './session-store';
import { createSignInLock } from './sign-in-lock';

const COOKIE = 'agent_panel_refresh';

export const sessionRoutes: Routes = async (app) => {
  const tags = ['Sign-in'];
  const config = { access: 'public' } as const;

  const cookieOptions = {
    path: '/api/auth',
    httpOnly: true,
    sameSite: 'strict',
    secure: /^https:/i.test(app.settings.PUBLIC_URL ?? '') || 'auto',
  } as const;

  // Generous, because a whole office shares one address.
  const perAddress = createRateLimit(app, { what: 'sign-in attempts', max: 300, minutes: 5 });
  const perAccount = createSignInLock(app);
  // From any address: only someone with the password gets this far.
  const codeGuesses = createRateLimit(app, {
    what: 'sign-in attempts',
    max: 10,
    minutes: 15,
    keyOf: ({ body }) => `code:${(body as SignInInput).email}`,
  });

  async function answerFor(
    refreshToken: string | undefined,
    reply: FastifyReply,
  ): Promise<SessionAnswer> {
    const caller = refreshToken && (await renewSession(app, refreshToken));
    if (!refreshToken || !caller) throw await refusalOf(app.db, refreshToken);

    reply.setCookie(COOKIE, refreshToken, { ...cookieOptions, maxAge: SESSION_SECONDS });
    const { id, roleId } = caller;
    return {
      ...(await app.accessTokens.issue(caller)),
      profile: {
        id,
        role: roleId,
        agencyId: firmOf(caller),
        developerId: roleId === ROLE.developer ? id : null,
      },
    };
  }

  app.post(
    '/api/auth/signin',
    {
      config,
      preHandler: [perAddress.enforce, perAccount.enforce],
      schema: { tags, summary: 'Sign in', body: signInInput, response: { 200: sessionAnswer } },
    },
    async (request, reply) => {
      const accountId = await checkPassword(app.db, request.body);
      if (accountId === null)
        throw new HttpError(401, 'The email or password is not right.').withCode(
          'wrong-credentials',
        );
      await checkSecondFactor(app.db, accountId, request.body.code, () =>
        codeGuesses.enforce(request, reply),
      );
      await perAccount.forget(request);
      if (request.body.code) await codeGuesses.forget(request);
      const refreshToken = await openSession(app.db, accountId, request.headers['user-agent']);
      const previous = request.cookies[COOKIE];
      if (previous && request.body.endPrevious) await closeSession(app.db, previous);
      return answerFor(refreshToken, reply);
    },
  );

  app.post(
    '/api/auth/refresh',
    {
      config,
      schema: {
        tags,
        summary: 'Get a new access token with the refresh cookie',
        response: { 200: sessionAnswer },
      },
    },
    (request, reply) => answerFor(request.cookies[COOKIE], reply),
  );

  app.post(
    '/api/auth/signout',
    { config, schema: { tags, summary: 'End the sign-in of the refresh cookie' } },
    async (request, reply) => {
      const refreshToken = request.cookies[COOKIE];
      if (refreshToken) await closeSession(app.db, refreshToken);
      return reply.clearCookie(COOKIE, cookieOptions).code(204).send();
    },
  );
};
