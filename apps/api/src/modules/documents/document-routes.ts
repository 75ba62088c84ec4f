import { firmOf, type Affiliated, type AuditKind } from '@agent-panel/domain/core';
import { idParams } from '@agent-panel/validation/core';
import { documentOutput, documentQuery } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { createHeaders } from '../../platform/http/create-once';
import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { audit } from '../firms';
import { readDocumentFile } from './document-files';
import {
  documentChanging,
  type DocumentRow,
  findDocument,
  listDocuments,
  removeDocuments,
  type Holder,
} from './document-store';
import { receiveDocument, takeUploads } from './receive-document';

const HOLDERS: Record<string, (id: number) => Holder> = {
  '/api/property/:id/documents': (listingId) => ({ listingId }),
  '/api/enquiries/:id/documents': (inquiryId) => ({ inquiryId }),
  '/api/contacts/:id/documents': (personId) => ({ personId }),
};

/** By numbers alone, since a file's name can name a client. */
async function auditDocument(
  db: Db,
  caller: Affiliated,
  kind: AuditKind,
  { id, dealId, personId, inquiryId, listingId }: DocumentRow,
): Promise<void> {
  const firmId = firmOf(caller);
  const holders = { deal: dealId, client: personId, lead: inquiryId, listing: listingId };
  const holder = Object.entries(holders).find(([, holderId]) => holderId !== null) ?? [];
  if (firmId !== null)
    await audit(db, firmId, { kind, actorId: caller.id, what: `#${id} (${holder.join(' ')})` });
}

export const documentRoutes: Routes = async (app) => {
  const { db } = app;
  const config = { access: 'work-clients' } as const;
  const byId = { tags: ['Private documents'], params: idParams };
  const perAccount = await takeUploads(app);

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
        preHandler: perAccount,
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
    {
      config,
      schema: { ...byId, summary: 'The file itself. The audit trail records each opening' },
    },
    async (request, reply) => {
      const document = await findDocument(db, callerOf(request), request.params.id);
      const bytes = await readDocumentFile(app, document);
      if (!bytes) throw notFound('Document');
      await auditDocument(db, callerOf(request), 'document-opened', document);
      return reply.type(document.type).header('content-disposition', 'attachment').send(bytes);
    },
  );

  app.delete(
    '/api/documents/:id',
    { config, schema: { ...byId, summary: 'Delete it for good' } },
    async (request, reply) => {
      await atomically(db, async (trx) => {
        const by = callerOf(request);
        const document = await findDocument(trx, by, request.params.id);
        await documentChanging.announce(trx, { document, by, isDeletion: true });
        // A won deal's file may just have taken it.
        await removeDocuments(trx, sql`(id = ${document.id} and "isKept" = ${document.isKept})`);
        await auditDocument(trx, by, 'document-deleted', document);
      });
      return reply.code(204).send();
    },
  );
};
