import { idParams } from '@agent-panel/validation/core';
import { documentOutput, documentQuery } from '@agent-panel/validation/deals';
import multipart from '@fastify/multipart';
import * as z from 'zod';
import { accountOf, callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { createHeaders } from '../../platform/http/create-once';
import { notFound } from '../../platform/http/http-error';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import {
  documentWithId,
  findDocument,
  listDocuments,
  removeDocuments,
  type Holder,
} from './document-store';
import { receiveDocument } from './receive-document';

const HOLDERS: Record<string, (id: number) => Holder> = {
  '/api/property/:id/documents': (listingId) => ({ listingId, inquiryId: null }),
  '/api/enquiries/:id/documents': (inquiryId) => ({ listingId: null, inquiryId }),
};

export const documentRoutes: Routes = async (app) => {
  const { db } = app;
  const config = { access: 'work-clients' } as const;
  const byId = { tags: ['Private documents'], params: idParams };
  await app.register(multipart, { throwFileSizeLimit: false, limits: { files: 1, fields: 10 } });
  const perAccount = createRateLimit(app, {
    what: 'uploads',
    max: 100,
    minutes: 10,
    keyOf: accountOf,
  });

  for (const [path, holderOf] of Object.entries(HOLDERS)) {
    app.get(
      path,
      {
        config,
        schema: {
          ...byId,
          summary: 'Its private documents',
          response: { 200: z.array(documentOutput) },
        },
      },
      (request) => listDocuments(db, callerOf(request), holderOf(request.params.id)),
    );

    app.post(
      path,
      {
        config,
        preHandler: perAccount.enforce,
        schema: {
          ...byId,
          summary: 'Add a PDF or a picture, in the multipart field `file`',
          consumes: ['multipart/form-data'],
          querystring: documentQuery,
          headers: createHeaders,
          response: { 201: documentOutput },
        },
      },
      async (request, reply) => {
        const document = await receiveDocument(
          request,
          holderOf(request.params.id),
          request.query.kind,
        );
        return reply.code(201).send(document);
      },
    );
  }

  app.get(
    '/api/documents/:id',
    { config, schema: { ...byId, summary: 'The file itself' } },
    async (request, reply) => {
      const { fileKey, type } = await findDocument(db, callerOf(request), request.params.id);
      const bytes = await app.files.read(fileKey);
      if (!bytes) throw notFound('Document');
      return reply.type(type).header('content-disposition', 'attachment').send(bytes);
    },
  );

  app.delete(
    '/api/documents/:id',
    { config, schema: { ...byId, summary: 'Delete it for good' } },
    async (request, reply) => {
      await atomically(db, async (trx) => {
        const { id } = await findDocument(trx, callerOf(request), request.params.id);
        await removeDocuments(trx, documentWithId(id));
      });
      return reply.code(204).send();
    },
  );
};
