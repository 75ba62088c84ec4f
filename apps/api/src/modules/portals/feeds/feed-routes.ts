import type { IncomingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import * as z from 'zod';
import { createRateLimit } from '../../../platform/http/rate-limits';
import type { Routes } from '../../../platform/http/routes';
import { withoutAddresses } from '../../../platform/http/unlogged-address';
import { sendStoredFile } from '../../../platform/storage/send-stored-file';
import { markedCopy } from '../../media';
import { originOf } from '../advertisers';
import { readEdition, type Edition } from './feed-store';

function isUnchanged(headers: IncomingHttpHeaders, { etag, changedAt }: Edition): boolean {
  const tags = headers['if-none-match'];
  if (tags) return tags.includes(etag);
  return Date.parse(headers['if-modified-since'] ?? '') >= Date.parse(changedAt);
}

export const feedRoutes: Routes = async (app) => {
  const tags = ['Portals'];
  const perFeed = createRateLimit(app, {
    what: 'requests for this feed',
    max: 120,
    minutes: 10,
    keyOf: ({ params }) => JSON.stringify(params),
    isForReads: true,
  });

  app.get(
    '/api/portals/feeds/:token/listings.xml',
    {
      config: { access: 'public' },
      logLevel: withoutAddresses(app.settings),
      preHandler: perFeed.enforce,
      schema: {
        tags,
        summary: 'The XML feed that a portal fetches',
        params: z.object({ token: z.string().regex(/^[\w-]+$/) }),
      },
    },
    async (request, reply) => {
      const edition = await readEdition(app.db, request.params.token, originOf(request));
      reply.headers({
        etag: edition.etag,
        'last-modified': new Date(edition.changedAt).toUTCString(),
        'cache-control': 'private,no-cache',
        'x-robots-tag': 'noindex',
      });
      const isFetch = request.method === 'GET';
      if (isUnchanged(request.headers, edition)) {
        if (isFetch) await edition.recordFetch();
        return reply.code(304).send();
      }
      async function* body(): AsyncGenerator<string> {
        if (!isFetch) return;
        yield* edition.write();
        await edition.recordFetch();
      }
      return reply
        .type('application/xml;charset=utf-8')
        .send(Readable.from(body(), { objectMode: false }));
    },
  );

  app.get(
    '/api/portals/photos/:file/photo.jpg',
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: 'An uploaded picture as a JPEG',
        params: z.object({ file: z.string().regex(/^[\da-f-]{36}\.(png|webp|gif)$/) }),
      },
    },
    async ({ params }, reply) => {
      const key = await markedCopy(app.files, params.file, null, false);
      return sendStoredFile(reply.header('cross-origin-resource-policy', 'cross-origin'), key);
    },
  );
};
