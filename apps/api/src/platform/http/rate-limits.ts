import { phrase } from '@agent-panel/domain/core';
import { createHash } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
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

const MAX_COUNTED_IN_MEMORY = 100_000;

function countInMemory(): (key: string, windowMs: number) => Hits {
  // Given `max`, the cache would set aside room for all of them at once.
  const counts = new LRUCache<string, number>({
    maxSize: MAX_COUNTED_IN_MEMORY,
    sizeCalculation: () => 1,
    noUpdateTTL: true,
  });
  return (key, windowMs) => {
    const current = (counts.get(key) ?? 0) + 1;
    counts.set(key, current, { ttl: windowMs });
    return { current, ttl: counts.getRemainingTTL(key) };
  };
}

/** One visitor has a whole IPv6 /64, and can take any address in it. */
export function networkOf({ ip }: Pick<FastifyRequest, 'ip'>): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.kind() === 'ipv4'
    ? address.toString()
    : address.toByteArray().slice(0, 8).join('.');
}

export interface RateRule {
  /** Plural, as the refusal says it: "Too many sign-in attempts". */
  what: string;
  max: number;
  minutes: number;
  /** Who is counted. The caller's network by default. */
  keyOf?: (request: FastifyRequest) => string;
  /**
   * Counts live in the database, so that they hold across restarts and instances. A read must not
   * wait for a write, so its limit is counted by each instance in memory.
   */
  isForReads?: boolean;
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
  { what, max, minutes, keyOf = networkOf, isForReads }: RateRule,
): RateLimit {
  const keyGenerator = (request: FastifyRequest): string =>
    createHash('sha256')
      .update(`${what} ${max} ${keyOf(request)}`)
      .digest('hex');
  const count = isForReads
    ? countInMemory()
    : (key: string, windowMs: number) => countHit(app.db, key, windowMs);
  const hit = async (request: FastifyRequest): Promise<Hits> =>
    count(keyGenerator(request), minutes * 60_000);

  return {
    async enforce(request, reply) {
      const { current, ttl } = await hit(request);
      if (current <= max) return;
      reply.header('retry-after', Math.ceil(ttl / 1000));
      throw new HttpError(
        429,
        phrase('Too many {{what}}. Please try again in {{value}} min.', {
          what: phrase(what),
          value: Math.ceil(ttl / 60_000),
        }),
      );
    },
    allows: async (request) => (await hit(request)).current <= max,
    async forget(request) {
      await app.db.deleteFrom('rateLimits').where('key', '=', keyGenerator(request)).execute();
    },
  };
}
