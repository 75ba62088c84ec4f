import { can, type Permission } from '@agent-panel/domain/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpError } from '../http/http-error';
import { DOCS_PATH } from '../http/open-api';
import { callerOf, type Caller } from './caller';

/** `optional` is public, and tells a signed-in caller more. `token` lets in nobody but through `orToken`. */
type Access = 'public' | 'optional' | 'signed-in' | 'token' | Permission;

declare module 'fastify' {
  interface FastifyInstance {
    /** Supplied by the module that issues tokens. Null if the token opens nothing. */
    callerWith(token: string): Promise<Caller | null>;
  }
  interface FastifyContextConfig {
    access?: Access;
    /** Open also to someone who has yet to set up the second factor that their firm requires. */
    isBeforeSecondFactor?: boolean;
    /** Lets in the holder of a token that is no account's, if it resolves to true. It may throw a 403. */
    orToken?(request: FastifyRequest, token: string): Promise<boolean>;
  }
}

export const bearerToken = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];

/** Every API route states its `config.access`. The server does not start with one that does not. */
export function guardRoutes(app: FastifyInstance): void {
  app.decorateRequest('caller', null);

  app.addHook('onRoute', (route) => {
    if (!route.url.startsWith('/api/') || route.url.startsWith(DOCS_PATH)) return;
    const access = route.config?.access;
    if (!access) throw new Error(`${route.method} ${route.url} does not state its access`);
    if (access === 'public') return;
    route.schema = {
      ...route.schema,
      security: access === 'optional' ? [{}, { bearer: [] }] : [{ bearer: [] }],
    };
  });

  app.addHook('onRequest', async (request, reply) => {
    const { access = 'public', orToken, isBeforeSecondFactor } = request.routeOptions.config;
    if (access === 'public') return;
    reply.header('cache-control', 'no-store');
    if (access === 'optional' && !request.headers.authorization) return;

    const token = bearerToken(request);
    if (token && (await orToken?.(request, token))) return;
    request.caller = token ? await app.callerWith(token) : null;
    const caller = callerOf(request);
    if (caller.lacksSecondFactor && !isBeforeSecondFactor)
      throw new HttpError(403, 'Your firm requires two-step sign-in. Set it up to go on.').withCode(
        'second-factor-required',
      );
    if (access === 'optional' || access === 'signed-in') return;
    if (access === 'token' || !can(caller, access))
      throw new HttpError(403, 'Your role is not allowed to do this.');
  });
}
