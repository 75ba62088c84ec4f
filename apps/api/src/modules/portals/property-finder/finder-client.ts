import { foldForSearch } from '@agent-panel/domain/core';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Settings } from '../../../platform/settings/settings';
import { callPortal, PortalFailure, type PortalCall } from '../connections/call-portal';
import type { Connection } from '../connections/connection-store';
import { MINUTE_MS } from '../times';

export type FinderClient = <Answer>(call: PortalCall, answer: z.ZodType<Answer>) => Promise<Answer>;

/** The portal writes an empty list as null. */
export const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

export const paged = { pagination: z.object({ totalPages: z.number() }) };

export const isSameText = (one?: string | null, other?: string | null): boolean =>
  foldForSearch(one ?? '') === foldForSearch(other ?? '');

const issued = z.object({ accessToken: z.string(), expiresIn: z.number() });

/** By the sealed keys, which differ at every save. Each instance has its own, in memory only. */
const tokens = new LRUCache<string, string>({ max: 1000 });

/** Calls with a token, which it gets when there is none or the portal has ended it early. */
export function finderClient(settings: Settings, connection: Connection): FinderClient {
  const { sealedKeys, keys } = connection;

  async function signIn(): Promise<string> {
    const body = { apiKey: keys?.apiKey, apiSecret: keys?.apiSecret };
    const call = { method: 'POST', path: '/auth/token', body } as const;
    const { accessToken, expiresIn } = await callPortal(settings, connection, call, issued).catch(
      (error: unknown) => {
        // A refusal of the keys is no refusal of the request that needed them.
        if (!(error instanceof PortalFailure && error.isRefusal)) throw error;
        throw new PortalFailure(error.phrase ?? error.message, 401);
      },
    );
    tokens.set(sealedKeys, accessToken, { ttl: Math.max(1, expiresIn * 1000 - MINUTE_MS) });
    return accessToken;
  }

  return async (call, answer) => {
    const send = (token: string) => callPortal(settings, connection, { ...call, token }, answer);
    const kept = tokens.get(sealedKeys);
    try {
      return await send(kept ?? (await signIn()));
    } catch (error) {
      if (!kept || !(error instanceof PortalFailure) || error.status !== 401) throw error;
      tokens.delete(sealedKeys);
      return send(await signIn());
    }
  };
}
