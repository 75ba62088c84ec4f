import { idParams, pageOf, pageQuery } from '@agent-panel/validation/core';
import {
  IMPORT_LIMITS,
  importRecord,
  importResult,
  importTeam,
  undoResult,
  wantedListings,
} from '@agent-panel/validation/import';
import multipart from '@fastify/multipart';
import * as z from 'zod';
import { accountOf, callerOf } from '../../platform/access/caller';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { FORM_LIMITS, importOptions, readImportForm } from './import-form';
import { listImports } from './import-history';
import { approvedProjects, presentImportProject } from './import-projects';
import { teamOf } from './import-scope';
import { leadImportRoutes } from './history/lead-import-routes';
import { createTaskRunner } from './task-runner';

export const importRoutes: Routes = async (app) => {
  const tags = ['Imports'];
  const config = { access: 'import' } as const;
  const tasks = createTaskRunner(app.db, app.settings);
  app.addHook('onClose', () => tasks.close());
  await app.register(multipart, { throwFileSizeLimit: false, limits: FORM_LIMITS });
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'imports and previews',
    max: 600,
    minutes: 10,
    keyOf: accountOf,
  });

  await app.register(leadImportRoutes(tasks, preHandler));

  app.post(
    '/api/property/upload-csv',
    {
      config,
      preHandler,
      schema: {
        tags,
        summary: 'Import the CSV, .xlsx or XML file in the multipart field `file`, all or nothing',
        description:
          'Optional fields: `mapping`, `fixedValues` and `corrections` (JSON), `dateOrder` (`month-first` or `day-first`), `areaUnit` (`sqft` or `sqm`), `defaultSaleTypeId`, `defaultRentalPeriod`, `sheet`, `includeHiddenRows`, `includeOutdatedRows`, `skipSimilarRows`, `addSameUnits`, `continues` (JSON), `keepLive`, `assignByEmail`, `copyPhotos`, `dryRun` and `skipFaultyRows`. A refusal has `errors: [{row, column, value, message}]`.',
        consumes: ['multipart/form-data'],
        response: { 200: importResult },
      },
    },
    async (request, reply) => {
      tasks.warmUp();
      const callerLeft = new AbortController();
      reply.raw.once('close', () => callerLeft.abort());
      const result = await tasks.run(
        'importFile',
        { agent: callerOf(request), ...(await readImportForm(request, importOptions)) },
        callerLeft.signal,
      );
      return {
        ...result,
        message: request.translate(result.message),
        notes: result.notes.map((note) => request.translate(note)),
      };
    },
  );

  app.post(
    '/api/imports/listings',
    {
      config,
      preHandler,
      bodyLimit: 2 * IMPORT_LIMITS.fileBytes,
      schema: {
        tags,
        summary:
          "Those of the caller's properties that a file can concern, for a preview. It stores nothing",
        querystring: z.object({ assignByEmail: z.stringbool().optional() }),
        body: wantedListings,
      },
    },
    async (request, reply) =>
      reply.type('application/json; charset=utf-8').send(
        await tasks.run('findListings', {
          caller: callerOf(request),
          isForFirm: request.query.assignByEmail ?? false,
          wanted: request.body,
        }),
      ),
  );

  app.get(
    '/api/imports',
    {
      config,
      schema: {
        tags,
        summary: "The caller's imports, newest first",
        querystring: pageQuery,
        response: { 200: pageOf(importRecord) },
      },
    },
    (request) => listImports(app.db, callerOf(request).id, request.query),
  );

  app.post(
    '/api/imports/:id/undo',
    {
      config,
      preHandler,
      schema: {
        tags,
        summary:
          "Delete an import's properties and take back its updates, except where edited or reviewed since",
        params: idParams,
        response: { 200: undoResult },
      },
    },
    async (request) => {
      const result = await tasks.run('undoImport', {
        caller: callerOf(request),
        id: request.params.id,
      });
      return { ...result, message: request.translate(result.message) };
    },
  );

  app.get(
    '/api/imports/team',
    {
      config,
      schema: {
        tags,
        summary: "The members to whom the caller's file can give listings",
        response: { 200: importTeam },
      },
    },
    async (request) => {
      const team = await teamOf(app.db, callerOf(request));
      return { emails: team && [...team.idByEmail.keys()] };
    },
  );

  app.get(
    '/api/imports/projects',
    {
      config,
      schema: {
        tags,
        summary: 'The projects that a file can name, each with what its rows inherit',
      },
    },
    async () => (await approvedProjects(app.db)).map(presentImportProject),
  );
};
