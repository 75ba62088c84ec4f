import { Readable } from 'node:stream';
import { auditExport } from '../firms';
import { exportRange } from '@agent-panel/validation/import';
import * as z from 'zod';
import { accountOf, callerOf } from '../../platform/access/caller';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { asJsonArray } from '../../platform/http/stream-rows';
import { exportCsv, exportParts } from './export-listings';
import { allOwnListings, compactJson } from './own-listings';
import { exportWorkbook } from './write-workbook';

const FILES = [
  {
    format: 'csv',
    write: exportCsv,
    type: 'text/csv; charset=utf-8',
    summary: "The caller's properties, in the template's columns and the optional ones",
  },
  {
    format: 'xlsx',
    write: exportWorkbook,
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    summary: 'The same as a workbook, whose references and permit numbers are text',
  },
];

export const exportRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Imports'];
  const config = { access: 'sell' } as const;
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'exports',
    max: 300,
    minutes: 10,
    keyOf: accountOf,
    isForReads: true,
  });

  for (const { format, write, type, summary } of FILES) {
    app.get(
      `/api/property/export-${format}`,
      { config, preHandler, schema: { tags, summary, querystring: exportRange } },
      async (request, reply) => {
        const agent = callerOf(request);
        await auditExport(db, agent, 'own-listings');
        return reply
          .type(type)
          .header('content-disposition', `attachment; filename="my-properties.${format}"`)
          .send(Readable.from(write(db, agent.id, request.query), { objectMode: false }));
      },
    );
  }

  app.get(
    '/api/imports/export-parts',
    {
      config,
      preHandler,
      schema: {
        tags,
        summary: 'The ranges in which to export, so that each file can be imported again',
        response: { 200: z.array(exportRange) },
      },
    },
    (request) => exportParts(db, callerOf(request).id),
  );

  app.get(
    '/api/imports/listings',
    {
      config,
      preHandler,
      schema: { tags, summary: "All the caller's properties, by import column" },
    },
    (request, reply) =>
      reply.type('application/json; charset=utf-8').send(
        Readable.from(asJsonArray(allOwnListings(db, callerOf(request).id), compactJson), {
          objectMode: false,
        }),
      ),
  );
};
