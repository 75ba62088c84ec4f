import { randomBytes } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import type { Settings } from '../../platform/settings/settings';

export interface SecretsTable {
  name: string;
  value: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    secrets: SecretsTable;
  }
}

export interface AccessTokens {
  issue(caller: Caller): Promise<{ token: string; expiresAt: string }>;
  /** The id of the token's session, or null if the token is forged or has expired. */
  verify(token: string): Promise<string | null>;
}

declare module 'fastify' {
  interface FastifyInstance {
    accessTokens: AccessTokens;
  }
}

interface Claims {
  sid: string;
  exp: number;
}

const REMEMBERED_TOKENS = 10_000;

async function generatedSecret(db: Db): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name: 'jwt', value: randomBytes(48).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { value } = await db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', 'jwt')
    .executeTakeFirstOrThrow();
  return value;
}

export async function createAccessTokens(db: Db, settings: Settings): Promise<AccessTokens> {
  const secret = Buffer.from(settings.JWT_SECRET ?? (await generatedSecret(db)));
  const key = await crypto.subtle.importKey(
    'raw',
    secret,
    { name: 'HMAC', hash: 'SHA-256' },
    false,
    ['sign', 'verify'],
  );

  // A browser sends one token many times. Only its signature is remembered: the expiry and the
  // session are checked on every call.
  const verified = new LRUCache<string, Claims>({
    max: REMEMBERED_TOKENS,
    fetchMethod: async (token) =>
      (await jwtVerify<Claims>(token, key, { algorithms: ['HS256'] })).payload,
  });

  return {
    async issue({ id, sessionId }) {
      const expiry = Math.floor(Date.now() / 1000) + settings.ACCESS_TOKEN_MINUTES * 60;
      const token = await new SignJWT({ sid: sessionId })
        .setProtectedHeader({ alg: 'HS256' })
        .setSubject(String(id))
        .setExpirationTime(expiry)
        .sign(key);
      return { token, expiresAt: new Date(expiry * 1000).toISOString() };
    },
    async verify(token) {
      const claims = await verified.fetch(token).catch(() => undefined);
      return claims && claims.exp * 1000 > Date.now() ? claims.sid : null;
    },
  };
}
