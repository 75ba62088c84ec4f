import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { AccessTokens } from '../accounts/access-tokens';
import type { Db } from '../database/tables';
import type { Settings } from '../settings';

declare module 'fastify' {
  interface FastifyInstance {
    db: Db;
    settings: Settings;
    accessTokens: AccessTokens;
  }
}

/** The routes of one business noun, typed from their schemas. */
export type Routes = FastifyPluginAsyncZod;
