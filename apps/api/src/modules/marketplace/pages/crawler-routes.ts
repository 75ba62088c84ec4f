import { addressIn, LANGUAGES } from '@agent-panel/domain/core';
import * as z from 'zod';
import type { Db } from '../../../platform/database/tables';
import { notFound } from '../../../platform/http/http-error';
import { createRateLimit } from '../../../platform/http/rate-limits';
import type { Routes } from '../../../platform/http/routes';
import { isLive } from '../../listings';
import { siteFirmId } from '../front/front-store';
import { newestProjectIds } from '../public-projects';
import { originOf } from './first-html';
import { escaped } from './page-markup';

/** With their agents and in two languages, they stay under the 50,000 addresses that one file may have. */
const LISTINGS_PER_FILE = 10_000;
const PROJECTS = 4000;
const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';

const live = (db: Db) => db.selectFrom('listings').where(isLive());

async function otherPaths(db: Db): Promise<string[]> {
  const projectIds = await newestProjectIds(db, PROJECTS);
  return [
    '/',
    ...((await siteFirmId(db)) ? ['/about', '/list-with-us'] : []),
    ...projectIds.map((id) => `/project/${id}`),
  ];
}

async function urlSet(db: Db, origin: string, part: number): Promise<string> {
  const listings = await live(db)
    .select(['id', 'agentId', 'updatedAt'])
    .orderBy('id')
    .limit(LISTINGS_PER_FILE)
    .offset((part - 1) * LISTINGS_PER_FILE)
    .execute();
  const entries = (path: string, more = ''): string[] =>
    LANGUAGES.map(
      (language) => `<url><loc>${escaped(addressIn(language, origin + path))}</loc>${more}</url>`,
    );
  const urls = [
    ...(part === 1 ? await otherPaths(db) : []).flatMap((path) => entries(path)),
    ...[...new Set(listings.map(({ agentId }) => agentId))].flatMap((id) =>
      entries(`/agent/${id}`),
    ),
    ...listings.flatMap(({ id, updatedAt }) =>
      entries(`/property/${id}`, `<lastmod>${updatedAt}</lastmod>`),
    ),
  ];
  return `<urlset ${NAMESPACE}>${urls.join('\n')}</urlset>`;
}

function index(origin: string, parts: number): string {
  const files = Array.from(
    { length: parts },
    (_, at) => `<sitemap><loc>${escaped(origin)}/sitemap.xml?part=${at + 1}</loc></sitemap>`,
  );
  return `<sitemapindex ${NAMESPACE}>${files.join('\n')}</sitemapindex>`;
}

export const crawlerRoutes: Routes = async (app) => {
  const { db } = app;
  const { enforce } = createRateLimit(app, {
    what: 'sitemaps',
    max: 60,
    minutes: 1,
    isForReads: true,
  });

  // A private link is not named here: a crawler must fetch it to be told not to index it.
  app.get('/robots.txt', { schema: { hide: true } }, (request, reply) =>
    reply
      .type('text/plain; charset=utf-8')
      .send(
        [
          'User-agent: *',
          ...['/dashboard', '/desk', '/api/docs'].map((path) => `Disallow: ${path}`),
          `Sitemap: ${originOf(request)}/sitemap.xml\n`,
        ].join('\n'),
      ),
  );

  app.get(
    '/sitemap.xml',
    {
      preHandler: enforce,
      schema: {
        hide: true,
        querystring: z.object({ part: z.coerce.number().int().min(1).optional() }),
      },
    },
    async (request, reply) => {
      const { part } = request.query;
      const { total } = await live(db)
        .select(({ fn }) => fn.countAll<number>().as('total'))
        .executeTakeFirstOrThrow();
      const parts = Math.max(1, Math.ceil(total / LISTINGS_PER_FILE));
      if (part && part > parts) throw notFound('File or route');
      const origin = originOf(request);
      const xml = part || parts === 1 ? await urlSet(db, origin, part ?? 1) : index(origin, parts);
      return reply
        .type('application/xml; charset=utf-8')
        .send(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`);
    },
  );
};
