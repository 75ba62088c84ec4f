import { phrase } from '@agent-panel/domain/core';
import { createHash } from 'node:crypto';
import rateLimit, { type FastifyRateLimitStore } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../database/tables';
import { HttpError } from './http-error';

export interface RateLimitsTable {
  key: string;
  hits: number;
  resetsAt: string;
}

declare module '../database/tables' {
  interface Tables {
    rateLimits: RateLimitsTable;
  }
}

interface Hits {
  current: number;
  ttl: number;
}

async function countHit(db: Db, key: string, windowMs: number): Promise<Hits> {
  const now = Date.now();
  await db.deleteFrom('rateLimits').where('resetsAt', '<=', new Date(now).toISOString()).execute();
  const { hits, resetsAt } = await db
    .insertInto('rateLimits')
    .values({ key, hits: 1, resetsAt: new Date(now + windowMs).toISOString() })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((eb) => ({ hits: eb('rateLimits.hits', '+', 1) })),
    )
    .returning(['hits', 'resetsAt'])
    .executeTakeFirstOrThrow();
  return { current: hits, ttl: Date.parse(resetsAt) - now };
}

/** Counts live in the database, so that they hold across restarts and instances. */
export async function registerRateLimits(app: FastifyInstance): Promise<void> {
  class DatabaseStore implements FastifyRateLimitStore {
    incr(key: string, done: (error: Error | null, hits?: Hits) => void, windowMs = 0): void {
      countHit(app.db, key, windowMs).then((hits) => done(null, hits), done);
    }
    child(): this {
      return this;
    }
  }
  await app.register(rateLimit, { global: false, store: DatabaseStore });
}

export interface RateRule {
  /** Plural, as the refusal says it: "Too many sign-in attempts". */
  what: string;
  max: number;
  minutes: number;
  /** Who is counted. The caller's address by default. */
  keyOf?: (request: FastifyRequest) => string;
}

export interface RateLimit {
  /** A `preHandler` that answers 429 past the limit. */
  enforce: (request: FastifyRequest, reply: FastifyReply) => Promise<void>;
  /** Counts the request, and says whether it is within the limit. */
  allows: (request: FastifyRequest) => Promise<boolean>;
  forget: (request: FastifyRequest) => Promise<void>;
}

export function createRateLimit(
  app: FastifyInstance,
  { what, max, minutes, keyOf = ({ ip }) => ip }: RateRule,
): RateLimit {
  const keyGenerator = (request: FastifyRequest): string =>
    createHash('sha256')
      .update(`${what} ${max} ${keyOf(request)}`)
      .digest('hex');
  const check = app.createRateLimit({ max, timeWindow: minutes * 60_000, keyGenerator });

  return {
    async enforce(request, reply) {
      const result = await check(request);
      if (result.isAllowed || !result.isExceeded) return;
      reply.header('retry-after', result.ttlInSeconds);
      throw new HttpError(
        429,
        phrase('Too many {{what}}. Please try again in {{value}} min.', {
          what: phrase(what),
          value: Math.ceil(result.ttlInSeconds / 60),
        }),
      );
    },
    async allows(request) {
      const result = await check(request);
      return result.isAllowed || !result.isExceeded;
    },
    async forget(request) {
      await app.db.deleteFrom('rateLimits').where('key', '=', keyGenerator(request)).execute();
    },
  };
}
