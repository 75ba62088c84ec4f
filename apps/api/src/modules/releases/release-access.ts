import { phrase } from '@agent-panel/domain/core';
import type { FastifyRequest } from 'fastify';
import { callerOf } from '../../platform/access/caller';
import { HttpError } from '../../platform/http/http-error';
import { findToken, TOKEN_PREFIX, type ReleaseToken } from './release-tokens';

const tokens = new WeakMap<FastifyRequest, ReleaseToken>();

/** A route's `orToken`. */
export async function acceptReleaseToken(request: FastifyRequest, given: string): Promise<boolean> {
  if (!given.startsWith(TOKEN_PREFIX)) return false;
  const token = await findToken(request.server.db, given);
  if (!token) throw new HttpError(401, 'This release token is unknown, or was revoked.');
  tokens.set(request, token);
  return true;
}

/** The one remote that the caller may touch. Undefined for an admin, who may touch all. */
export const ownRemoteOf = (request: FastifyRequest): string | undefined =>
  tokens.get(request)?.remote;

export function requireRemote(request: FastifyRequest, name: string): void {
  const own = ownRemoteOf(request);
  if (own && own !== name)
    throw new HttpError(403, phrase('This token is for {{own}}, not for {{name}}.', { own, name }));
}

/** Who is recorded. A token's holder says a name, so the token stands beside it. */
export async function actorOf(request: FastifyRequest, said: string | undefined): Promise<string> {
  const token = tokens.get(request);
  if (token) {
    const which = [`token:${token.id}`, token.label].filter(Boolean).join(', ');
    return said ? `${said} (${which})` : which;
  }
  const { name } = await request.server.db
    .selectFrom('accounts')
    .select('name')
    .where('id', '=', callerOf(request).id)
    .executeTakeFirstOrThrow();
  return name;
}
