import { Readable } from 'node:stream';
import { pageOf, pageQuery } from '@agent-panel/validation/core';
import {
  auditEntry,
  performanceOutput,
  periodQuery,
  personOutput,
  personQuery,
} from '@agent-panel/validation/firms';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { accountOf, callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { asJsonArray } from '../../platform/http/stream-rows';
import { audit, auditExport, readAudit } from '../agencies';
import { eraseClient, findClient, personRecords } from './client-records';
import { exportFirm } from './firm-export';
import { IN_A_FIRM as config, managedFirm } from './managers';
import { readPerformance } from './performance';

const download = (reply: FastifyReply, name: string, text: AsyncGenerator<string>): FastifyReply =>
  reply
    .type('application/json; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name}.json"`)
    .send(Readable.from(text, { objectMode: false }));

/** What a firm knows. A person's details go in a body, which no log keeps. */
export const recordRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Agency records'];
  const { enforce: preHandler } = createRateLimit(app, {
    what: 'exports',
    max: 60,
    minutes: 60,
    keyOf: accountOf,
  });

  app.get(
    '/api/agency/performance',
    {
      config,
      schema: {
        tags,
        summary: "Each member's listings, leads, response time and viewings",
        querystring: periodQuery,
        response: { 200: performanceOutput },
      },
    },
    (request) => readPerformance(db, managedFirm(request), request.query),
  );

  app.get(
    '/api/agency/audit',
    {
      config,
      schema: {
        tags,
        summary: 'Assignments, exports, erasures and changes of role, newest first',
        querystring: pageQuery,
        response: { 200: pageOf(auditEntry) },
      },
    },
    (request) => readAudit(db, managedFirm(request), request.query),
  );

  app.get(
    '/api/agency/export',
    { config, preHandler, schema: { tags, summary: "All of the firm's data, as JSON" } },
    async (request, reply) => {
      const id = managedFirm(request);
      await auditExport(db, callerOf(request), 'firm');
      return download(reply, 'firm', exportFirm(db, request, id));
    },
  );

  app.post(
    '/api/agency/people/find',
    {
      config,
      schema: {
        tags,
        summary: "The firm's leads and owners with this phone or email",
        body: personQuery,
        response: { 200: personOutput },
      },
    },
    (request) => findClient(db, managedFirm(request), request.body),
  );

  app.post(
    '/api/agency/people/export',
    {
      config,
      preHandler,
      schema: { tags, summary: 'The same, whole, as JSON', body: personQuery },
    },
    async (request, reply) => {
      const records = personRecords(db, managedFirm(request), request.body);
      await auditExport(db, callerOf(request), 'person');
      return download(reply, 'person', asJsonArray(records));
    },
  );

  app.post(
    '/api/agency/people/erase',
    {
      config,
      schema: {
        tags,
        summary: 'Delete them for good',
        body: personQuery,
        response: {
          200: z.object({
            leads: z.int(),
            listings: z.int().optional().describe('How many they owned, if any'),
          }),
        },
      },
    },
    (request) => {
      const id = managedFirm(request);
      return atomically(db, async (trx) => {
        const { leads, listings } = await eraseClient(trx, id, request.body);
        const erased = { leads, ...(listings > 0 && { listings }) };
        if (leads + listings > 0)
          await audit(trx, id, { kind: 'erased', actorId: callerOf(request).id, ...erased });
        return erased;
      });
    },
  );
};
