import { Readable } from 'node:stream';
import { bookOf } from '@agent-panel/domain/core';
import { idParams, pageOf } from '@agent-panel/validation/core';
import {
  activityReportInput,
  dealFileOutput,
  documentOutput,
  fileRow,
  filesPeriod,
  dealFilesQuery,
  formFacts,
  hitDecision,
  itemInput,
  itemParams,
  paymentsInput,
  signOffInput,
} from '@agent-panel/validation/deals';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { accountOf, callerOf } from '../../../platform/access/caller';
import { createHeaders } from '../../../platform/http/create-once';
import { translatorFor } from '../../../platform/http/languages';
import { createRateLimit } from '../../../platform/http/rate-limits';
import type { Routes } from '../../../platform/http/routes';
import { boundsOf } from '../../../platform/search/period-bounds';
import { auditDeal, findDeal } from '../../deals';
import { receiveDocument, takeUploads } from '../../documents';
import { inBook, requireKeeper } from '../keepers';
import { decideHit } from '../screening/hits';
import { changeItem, setPayments, setReportReference, setSignOff } from './change-file';
import { letGo } from './let-go';
import { listFiles } from './list-files';
import type { LoadedFile } from './load-file';
import { readFile, readFormFacts } from './read-file';
import { gatherFiles, zipFiles } from './zip-files';

export const fileRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ["Deals' files"];
  const config = { access: 'work-clients' } as const;
  const forKeepers = { access: 'keep-compliance' } as const;
  const ofDeal = { tags, params: idParams };
  const answersFile = { ...ofDeal, response: { 200: dealFileOutput } };
  const uploads = await takeUploads(app);
  const downloads = createRateLimit(app, {
    what: 'exports',
    max: 60,
    minutes: 60,
    keyOf: accountOf,
  }).enforce;

  const fileFor = (request: FastifyRequest & { params: { id: number } }) =>
    readFile(db, callerOf(request), request.params.id, translatorFor(request));

  async function sendZip(
    request: FastifyRequest,
    reply: FastifyReply,
    files: LoadedFile[],
  ): Promise<FastifyReply> {
    const caller = callerOf(request);
    await db.transaction().execute(async (trx) => {
      for (const { deal } of files) await auditDeal(trx, caller, deal, 'file-downloaded');
    });
    return reply
      .type('application/zip')
      .header('content-disposition', 'attachment; filename="deal-files.zip"')
      .send(Readable.from(zipFiles(app, caller, files), { objectMode: false }));
  }

  app.get(
    '/api/deals/:id/file',
    {
      config,
      schema: { ...answersFile, summary: 'Its checklist, screening, payments and sign-off' },
    },
    fileFor,
  );

  app.get(
    '/api/deals/:id/file/forms',
    {
      config,
      schema: { ...ofDeal, summary: 'What its printed forms say', response: { 200: formFacts } },
    },
    (request) => readFormFacts(db, callerOf(request), request.params.id),
  );

  app.put(
    '/api/deals/:id/file/items/:key',
    {
      config,
      schema: {
        ...answersFile,
        summary: "An item's number, expiry and check",
        params: itemParams,
        body: itemInput,
      },
    },
    async (request) => {
      await changeItem(db, callerOf(request), request.params, request.body);
      return fileFor(request);
    },
  );

  app.post(
    '/api/deals/:id/file/items/:key/documents',
    {
      config,
      preHandler: uploads,
      schema: {
        tags,
        summary: 'Add a PDF or a picture to an item, in the multipart field `file`',
        consumes: ['multipart/form-data'],
        params: itemParams,
        headers: createHeaders,
        response: { 201: documentOutput },
      },
    },
    async (request, reply) => {
      const { id: dealId, key: itemKey } = request.params;
      return reply.code(201).send(await receiveDocument(request, { dealId, itemKey }, 'other'));
    },
  );

  app.put(
    '/api/deals/:id/file/payments',
    { config, schema: { ...answersFile, summary: 'How the price was paid', body: paymentsInput } },
    async (request) => {
      await setPayments(db, callerOf(request), request.params.id, request.body);
      return fileFor(request);
    },
  );

  app.put(
    '/api/deals/:id/file/report',
    {
      config,
      schema: {
        ...answersFile,
        summary: 'The reference of its Real Estate Activity Report',
        body: activityReportInput,
      },
    },
    async (request) => {
      await setReportReference(db, callerOf(request), request.params.id, request.body.reference);
      return fileFor(request);
    },
  );

  app.put(
    '/api/deals/:id/file/sign-off',
    {
      config,
      schema: {
        ...answersFile,
        summary: 'Ask for a sign-off, give it or withdraw it',
        body: signOffInput,
      },
    },
    async (request) => {
      await setSignOff(db, callerOf(request), request.params.id, request.body);
      return fileFor(request);
    },
  );

  app.put(
    '/api/deals/:id/file/hits/:hitId',
    {
      config,
      schema: {
        ...answersFile,
        summary: 'Clear or confirm a match with a sanctions list, or open it again',
        params: idParams.extend({ hitId: idParams.shape.id }),
        body: hitDecision,
      },
    },
    async (request) => {
      await decideHit(db, callerOf(request), request.params, request.body);
      return fileFor(request);
    },
  );

  app.delete(
    '/api/deals/:id/file',
    {
      config,
      schema: { ...ofDeal, summary: 'Let the file go for good, once its five years are over' },
    },
    async (request, reply) => {
      await letGo(db, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/deals/:id/file/download',
    {
      config,
      preHandler: downloads,
      schema: { ...ofDeal, summary: 'All of it as a zip file, with an index' },
    },
    async (request, reply) => {
      const deal = await findDeal(db, callerOf(request), request.params.id);
      requireKeeper(callerOf(request), deal);
      return sendZip(request, reply, await gatherFiles(db, sql`deals.id = ${deal.id}`));
    },
  );

  app.get(
    '/api/compliance/files',
    {
      config: forKeepers,
      schema: {
        tags,
        summary: 'The files, or those that wait for something',
        querystring: dealFilesQuery,
        response: { 200: pageOf(fileRow) },
      },
    },
    (request) => listFiles(db, callerOf(request), request.query),
  );

  app.get(
    '/api/compliance/files/download',
    {
      config: forKeepers,
      preHandler: downloads,
      schema: {
        tags,
        summary: 'The files of the deals that were made or closed in a period',
        querystring: filesPeriod,
      },
    },
    async (request, reply) => {
      const { from, to } = request.query;
      const [start, end] = boundsOf(request.query);
      const which = sql<boolean>`(${inBook(bookOf(callerOf(request)))}
        and ("closedOn" between ${from} and ${to} or ("createdAt" >= ${start} and "createdAt" < ${end})))`;
      return sendZip(request, reply, await gatherFiles(db, which));
    },
  );
};
