import { proxyReport, siteAnswer } from '@agent-panel/validation/core';
import * as z from 'zod';
import type { Routes } from '../../platform/http/routes';
import { LOST_KEY } from '../../platform/database/secrets/lost-key';
import { readBrand } from '../brand';
import { liveReleases } from '../releases';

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
      const { demoPassword, TILE_URL, TILE_CREDIT, ALLOW_LOCAL_REMOTES } = app.settings;
      reply.header('cache-control', 'no-cache');
      return {
        config: {
          brand: await readBrand(app.db),
          sendsMail: Boolean(app.settings.SMTP_URL),
          demo: demoPassword !== null,
          allowsLocalRemotes: ALLOW_LOCAL_REMOTES,
          requiresPermit: app.settings.REQUIRE_PERMIT,
          tiles: TILE_URL === 'off' ? null : { url: TILE_URL, credit: TILE_CREDIT },
        },
        ...(await liveReleases(app.db)),
      };
    },
  );

  app.get(
    '/api/site/app-manifest',
    { config, schema: { tags, summary: 'What a browser installs the dashboard as' } },
    async (_request, reply) => {
      const { name, accent } = await readBrand(app.db);
      return reply
        .header('cache-control', 'no-cache')
        .type('application/manifest+json')
        .send({
          id: '/dashboard',
          name: name ?? 'Agent Panel',
          start_url: '/dashboard',
          scope: '/',
          display: 'standalone',
          // The shell's share worker takes this request, so nothing is sent until the agent saves it.
          share_target: {
            action: '/share-target/',
            method: 'POST',
            enctype: 'multipart/form-data',
            params: {
              title: 'title',
              text: 'text',
              url: 'url',
              files: [
                {
                  name: 'file',
                  accept: [
                    'text/plain',
                    'text/vcard',
                    'text/x-vcard',
                    'application/zip',
                    '.txt',
                    '.vcf',
                    '.zip',
                  ],
                },
              ],
            },
          },
          theme_color: accent ?? undefined,
          icons: [192, 512].map((size) => ({
            src: `/static/app-icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
          })),
        });
    },
  );

  app.get(
    '/api/health/proxy',
    {
      config,
      schema: {
        tags,
        summary: 'How this request looked to the server',
        response: { 200: proxyReport },
      },
    },
    async ({ headers, ips = [], protocol, host }, reply) => {
      reply.header('cache-control', 'no-store');
      return {
        protocol,
        host,
        isForwarded: 'x-forwarded-for' in headers,
        isTrusted: ips.length > 1,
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
        response: {
          200: z.object({
            status: z.literal('ok'),
            warning: z.string().optional().describe('What does not work, though the site runs'),
          }),
        },
      },
    },
    async (request) => {
      const trouble = await app.health.trouble();
      if (trouble) throw trouble;
      return {
        status: 'ok' as const,
        warning: (await app.hasLostKey()) ? request.translate(LOST_KEY) : undefined,
      };
    },
  );
};
