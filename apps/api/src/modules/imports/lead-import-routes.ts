import { idParams, pageOf, pageQuery } from '@agent-panel/validation/core';
import { leadImportRecord, leadReadOptions } from '@agent-panel/validation/import';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { notFound } from '../../platform/http/http-error';
import type { RateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { readPage } from '../../platform/search/read-page';
import { countImportedLeads, removeImportedLeads } from '../leads';
import { readImportForm } from './import-form';
import { importLeads } from './import-leads';
import type { TaskRunner } from './task-runner';

const leadImportOptions = leadReadOptions.extend({
  dryRun: z.stringbool().optional(),
  skipFaultyRows: z.stringbool().optional(),
});

/** They share the thread and the rate limit of the imports of listings. */
export const leadImportRoutes =
  (tasks: TaskRunner, preHandler: RateLimit['enforce']): Routes =>
  async (app) => {
    const { db } = app;
    const tags = ['Imports'];
    const config = { access: 'import' } as const;
    const importsOf = (accountId: number) =>
      db.selectFrom('leadImports').selectAll().where('accountId', '=', accountId);

    app.post(
      '/api/imports/leads',
      {
        config,
        preHandler,
        schema: {
          tags,
          summary: 'Import the leads in the CSV or .xlsx file in the multipart field `file`',
          description:
            'Optional fields: `mapping` and `corrections` (JSON), `dateOrder`, `sheet`, `dryRun` and `skipFaultyRows`. A file whose dates can be read either way needs `dateOrder`.',
          consumes: ['multipart/form-data'],
        },
      },
      async (request) => {
        const { file, options } = await readImportForm(request, leadImportOptions);
        const reading = await tasks.run('readLeadFile', { file, options });
        const caller = callerOf(request);
        const result = await importLeads(db, reading, { ...options, caller, fileName: file.name });
        return { ...result, message: request.translate(result.message) };
      },
    );

    app.get(
      '/api/imports/leads',
      {
        config,
        schema: {
          tags,
          summary: "The caller's imports of leads, newest first",
          querystring: pageQuery,
          response: { 200: pageOf(leadImportRecord) },
        },
      },
      async (request) => {
        const caller = callerOf(request);
        const page = await readPage(
          importsOf(caller.id).orderBy('id', 'desc'),
          request.query,
          (row) => row,
        );
        const content = page.content.map(async (row) => ({
          ...row,
          ...(await countImportedLeads(db, caller, row.id)),
        }));
        return { ...page, content: await Promise.all(content) };
      },
    );

    app.post(
      '/api/imports/leads/:id/undo',
      {
        config,
        preHandler,
        schema: {
          tags,
          summary: "Delete an import's leads, except those that someone has worked on since",
          params: idParams,
          response: { 200: z.object({ removed: z.int() }) },
        },
      },
      async (request) => {
        const caller = callerOf(request);
        const { id } = await importsOf(caller.id)
          .where('id', '=', request.params.id)
          .executeTakeFirstOrThrow(() => notFound('Import'));
        return { removed: await removeImportedLeads(db, caller, id) };
      },
    );
  };
