import { pageOf, pageQuery } from '@agent-panel/validation/core';
import { auditEntry, performanceOutput, periodQuery } from '@agent-panel/validation/firms';
import { accountOf, callerOf } from '../../platform/access/caller';
import { downloadJson } from '../../platform/http/download';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { auditExport, readAudit } from '../firms';
import { exportFirm } from './firm-export';
import { FOR_MANAGERS as config, managedFirm } from './managers';
import { readPerformance } from './performance';

/** What a firm knows. */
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
      return downloadJson(reply, 'firm', exportFirm(db, request, id));
    },
  );
};
