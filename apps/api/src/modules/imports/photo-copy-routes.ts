import { type Message } from '@agent-panel/domain/core';
import { idParams, pageOf, pageQuery } from '@agent-panel/validation/core';
import { photoFailure } from '@agent-panel/validation/import';
import type { FastifyRequest } from 'fastify';
import { accountOf, callerOf } from '../../platform/access/caller';
import { notFound } from '../../platform/http/http-error';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { readPage } from '../../platform/search/read-page';
import { startPhotoCopy, stopPhotoCopy } from './copy-photos';
import { importsOf } from './import-history';

const PATH = '/api/imports/:id/photo-copy';

export const photoCopyRoutes: Routes = async (app) => {
  const { db } = app;
  const shared = { tags: ['Imports'], params: idParams };
  const config = { access: 'import' } as const;
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'photo copies',
    max: 60,
    minutes: 10,
    keyOf: accountOf,
  });

  async function ownImport(request: FastifyRequest, id: number): Promise<number> {
    const found = importsOf(db, callerOf(request).id).select('id').where('id', '=', id);
    if (!(await found.executeTakeFirst())) throw notFound('Import');
    return id;
  }

  app.put(
    PATH,
    {
      config,
      preHandler,
      schema: {
        ...shared,
        summary: "Copy to this site the photos that an import's listings link to",
      },
    },
    async (request, reply) => {
      const id = await ownImport(request, request.params.id);
      await db.transaction().execute((trx) => startPhotoCopy(trx, id));
      return reply.code(204).send();
    },
  );

  app.delete(
    PATH,
    { config, schema: { ...shared, summary: 'Stop copying. What has been copied stays' } },
    async (request, reply) => {
      await stopPhotoCopy(db, await ownImport(request, request.params.id));
      return reply.code(204).send();
    },
  );

  app.get(
    `${PATH}/failures`,
    {
      config,
      schema: {
        ...shared,
        summary: 'The links that could not be copied. Their listings keep them',
        querystring: pageQuery,
        response: { 200: pageOf(photoFailure) },
      },
    },
    async (request) => {
      const failures = db
        .selectFrom('copiedPhotos')
        .innerJoin('listings', 'listings.id', 'listingId')
        .select(['reference', 'source', 'failure'])
        .where('copiedPhotos.importId', '=', await ownImport(request, request.params.id))
        .where('failure', 'is not', null)
        .orderBy('copiedPhotos.id');
      return readPage(failures, request.query, (row) => ({
        ...row,
        failure: request.translate(JSON.parse(row.failure ?? '""') as Message),
      }));
    },
  );
};
