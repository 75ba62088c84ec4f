import { Readable } from 'node:stream';
import { commissionReport, defaultsInput, defaultsOutput } from '@agent-panel/validation/deals';
import { periodQuery } from '@agent-panel/validation/firms';
import { callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { auditExport } from '../firms';
import { readDefaults, saveDefaults } from './commission-defaults';
import { exportCommission, readCommission } from './commission-report';

export const commissionRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Deals'];
  const config = { access: 'see-deals' } as const;
  const defaults = { tags, response: { 200: defaultsOutput } };
  const exports = createRateLimit(app, {
    what: 'exports',
    max: 30,
    minutes: 10,
    keyOf: (request) => `commission:${callerOf(request).id}`,
  });

  app.get(
    '/api/commission',
    {
      config,
      schema: {
        tags,
        summary: 'Expected, earned and paid commission, by agent and by source',
        querystring: periodQuery,
        response: { 200: commissionReport },
      },
    },
    (request) => readCommission(db, callerOf(request), request.query),
  );

  app.get(
    '/api/commission/export-csv',
    {
      config,
      preHandler: exports.enforce,
      schema: { tags, summary: 'The deals behind it, as CSV', querystring: periodQuery },
    },
    async (request, reply) => {
      await auditExport(db, callerOf(request), 'commission');
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', 'attachment; filename="commission.csv"')
        .send(Readable.from(exportCommission(db, callerOf(request), request.query)));
    },
  );

  app.get(
    '/api/commission/defaults',
    { config, schema: { ...defaults, summary: "What the caller's new deals start with" } },
    (request) => readDefaults(db, callerOf(request)),
  );

  app.put(
    '/api/commission/defaults',
    {
      config: { access: 'set-commission' },
      schema: {
        ...defaults,
        summary: 'Change them, as a manager or an agent in no firm',
        body: defaultsInput,
      },
    },
    async (request) => {
      await atomically(db, (trx) => saveDefaults(trx, callerOf(request), request.body));
      return readDefaults(db, callerOf(request));
    },
  );
};
