import type { Affiliated } from '@agent-panel/domain/core';
import type { FastifyRequest } from 'fastify';
import { HttpError } from '../http/http-error';

/** Who is calling, from the token and never from the request's own fields. */
export interface Caller extends Affiliated {
  /** Their firm requires a second factor, and they have none yet. */
  lacksSecondFactor?: 0 | 1;
  sessionId: string;
}

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | null;
  }
}

export function callerOf(request: FastifyRequest): Caller {
  if (!request.caller) throw new HttpError(401, 'Authentication required. Please log in again.');
  return request.caller;
}

/** For a rate limit's `keyOf`: each signed-in account has a count of its own. */
export const accountOf = (request: FastifyRequest): string => String(callerOf(request).id);
