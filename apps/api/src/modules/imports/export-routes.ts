import { ROLE } from '@agent-panel/domain/core';
import type { FastifyInstance, RouteShorthandOptions } from 'fastify';
import { callerOf } from '../../platform/access/caller';
import type { ExportFormat } from './export-listings';
import type { TaskRunner } from './task-runner';

const EXPORTS: { url: string; format: ExportFormat; type: string; summary: string }[] = [
  {
    url: '/api/property/export-csv',
    format: 'csv',
    type: 'text/csv; charset=utf-8',
    summary: "The caller's properties, in the template's columns and the optional ones",
  },
  {
    url: '/api/property/export-xlsx',
    format: 'xlsx',
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    summary: 'The same as a workbook, whose references and permit numbers are text',
  },
  {
    url: '/api/imports/listings',
    format: 'json',
    type: 'application/json; charset=utf-8',
    summary: "The caller's properties by import column, for a preview to compare a file with",
  },
];

export function addExportRoutes(
  app: FastifyInstance,
  tasks: TaskRunner,
  preHandler: RouteShorthandOptions['preHandler'],
): void {
  for (const { url, format, type, summary } of EXPORTS) {
    const schema = { tags: ['Imports'], summary };
    app.get(
      url,
      { config: { access: [ROLE.agent] }, preHandler, schema },
      async (request, reply) => {
        const body = await tasks.run('exportListings', { agentId: callerOf(request).id, format });
        if (format !== 'json')
          reply.header('content-disposition', `attachment; filename="my-properties.${format}"`);
        return reply.type(type).send(body);
      },
    );
  }
}
