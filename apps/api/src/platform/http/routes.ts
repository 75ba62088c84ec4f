import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { Db } from '../database/tables';
import type { Settings } from '../settings/settings';

declare module 'fastify' {
  interface FastifyInstance {
    db: Db;
    settings: Settings;
  }
}

/** The routes of one business noun, typed from their schemas. */
export type Routes = FastifyPluginAsyncZod;
