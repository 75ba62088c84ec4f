import { idParams, pageOf, pageQuery } from '@agent-panel/validation/core';
import { leadImportRecord, leadReadOptions } from '@agent-panel/validation/import';
import * as z from 'zod';
import { callerOf } from '../../../platform/access/caller';
import { atomically } from '../../../platform/database/atomically';
import { notFound } from '../../../platform/http/http-error';
import type { RateLimit } from '../../../platform/http/rate-limits';
import type { Routes } from '../../../platform/http/routes';
import { readPage } from '../../../platform/search/read-page';
import { removeAdditions } from '../../people';
import { readImportForm } from '../import-form';
import type { TaskRunner } from '../task-runner';
import { importLeads, KEEPERS } from './import-leads';
import { countUpdates, revertUpdates } from './imported-rows';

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
          summary:
            'Import the leads, owners or deals in the CSV, .xlsx or vCard file in the multipart field `file`',
          description:
            'Optional fields: `kind` (`leads`, `owners` or `deals`), `mapping`, `corrections`, `answers` and `leftOut` (JSON), `dateOrder`, `sheet`, `dryRun` and `skipFaultyRows`. A file whose dates can be read either way needs `dateOrder`.',
          consumes: ['multipart/form-data'],
        },
      },
      async (request) => {
        const { file, options } = await readImportForm(request, leadImportOptions, true);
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
          summary: "The caller's imports of leads, owners and deals, newest first",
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
        const content = page.content.map(async (row) => {
          const [run, keeper] = [{ db, caller, importId: row.id }, KEEPERS[row.kind]];
          return { ...row, ...(await keeper.count(run)), updated: await countUpdates(run, keeper) };
        });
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
          summary:
            "Delete an import's records and take back its updates, except where someone has worked since",
          params: idParams,
          response: { 200: z.object({ removed: z.int(), reverted: z.int() }) },
        },
      },
      async (request) => {
        const caller = callerOf(request);
        const { id, kind } = await importsOf(caller.id)
          .where('id', '=', request.params.id)
          .executeTakeFirstOrThrow(() => notFound('Import'));
        return atomically(db, async (trx) => {
          const run = { db: trx, caller, importId: id };
          const reverted = await revertUpdates(run, KEEPERS[kind]);
          const removed = await KEEPERS[kind].remove(run);
          await removeAdditions(trx, caller, id);
          return { reverted, removed };
        });
      },
    );
  };
