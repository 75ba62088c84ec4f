import { siteAnswer } from '@agent-panel/validation';
import { sql } from 'kysely';
import * as z from 'zod';
import { HttpError } from '../http/http-error';
import type { Routes } from '../http/routes';
import { liveReleases } from '../releases/release-store';

export const siteRoutes: Routes = async (app) => {
  const tags = ['Site'];
  const config = { access: 'public' } as const;

  app.get(
    '/api/site',
    {
      config,
      schema: {
        tags,
        summary: "The browser's settings, and each remote's live release",
        response: { 200: siteAnswer },
      },
    },
    async (_request, reply) => {
      const { demoPassword, TILE_URL, TILE_CREDIT } = app.settings;
      reply.header('cache-control', 'no-cache');
      return {
        config: {
          demo: demoPassword !== null,
          tiles: TILE_URL === 'off' ? null : { url: TILE_URL, credit: TILE_CREDIT },
        },
        releases: await liveReleases(app.settings),
      };
    },
  );

  app.get(
    '/api/health',
    {
      config,
      schema: {
        tags,
        summary: 'Whether the server can take requests',
        response: { 200: z.object({ status: z.literal('ok') }) },
      },
    },
    async (request) => {
      try {
        await sql`select 1`.execute(app.db);
      } catch (error) {
        request.log.error(error);
        throw new HttpError(503, 'The database is not reachable.');
      }
      return { status: 'ok' as const };
    },
  );
};
