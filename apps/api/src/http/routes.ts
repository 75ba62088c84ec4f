import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { AccessTokens } from '../accounts/access-tokens';
import type { Db } from '../database/tables';
import type { Settings } from '../settings';
import type { FileStore } from '../storage/file-store';

declare module 'fastify' {
  interface FastifyInstance {
    db: Db;
    files: FileStore;
    settings: Settings;
    accessTokens: AccessTokens;
  }
}

/** The routes of one business noun, typed from their schemas. */
export type Routes = FastifyPluginAsyncZod;
