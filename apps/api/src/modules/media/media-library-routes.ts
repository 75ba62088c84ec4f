import { pageOf, pageQuery, uploadedFile } from '@agent-panel/validation/core';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { readPage } from '../../platform/search/read-page';
import { presentUpload } from './upload-store';

export const mediaLibraryRoutes: Routes = async (app) => {
  const tags = ['Media'];
  const config = { access: 'sell' } as const;

  app.get(
    '/api/media-library',
    {
      config,
      schema: {
        tags,
        summary: "The caller's `media` uploads, newest first",
        querystring: pageQuery,
        response: { 200: pageOf(uploadedFile) },
      },
    },
    (request) => {
      const uploads = app.db
        .selectFrom('uploads')
        .selectAll()
        .where('ownerId', '=', callerOf(request).id)
        .where('kind', '=', 'media')
        .where('unlistedAt', 'is', null)
        .orderBy('uploadedAt', 'desc')
        .orderBy('id');
      return readPage(uploads, request.query, presentUpload);
    },
  );

  app.delete(
    '/api/media-library/:id',
    {
      config,
      schema: {
        tags,
        summary: 'Take an upload off the list; its URL keeps working',
        params: z.object({ id: z.uuid() }),
      },
    },
    async (request, reply) => {
      const { numUpdatedRows } = await app.db
        .updateTable('uploads')
        .set({ unlistedAt: new Date().toISOString() })
        .where('id', '=', request.params.id)
        .where('ownerId', '=', callerOf(request).id)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw notFound('File');
      return reply.code(204).send();
    },
  );
};
