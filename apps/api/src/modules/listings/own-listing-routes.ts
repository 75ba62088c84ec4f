import { Readable } from 'node:stream';
import { pageOf } from '@agent-panel/validation/core';
import {
  availabilityChanges,
  changeOutcome,
  ownListing,
  ownListingsQuery,
  priceChanges,
  stockListing,
  stockQuery,
} from '@agent-panel/validation/listings';
import { callerOf } from '../../platform/access/caller';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { auditExport, requireFirm } from '../firms';
import { changeAvailabilities, changePrices } from './change-several';
import { exportStock } from './export-stock';
import { listOwnListings, listStock } from './own-listing-list';

export const ownListingRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Properties'];
  const config = { access: 'change-listings' } as const;
  const exports = createRateLimit(app, {
    what: 'exports',
    max: 30,
    minutes: 10,
    keyOf: (request) => `stock:${callerOf(request).id}`,
  });

  app.get(
    '/api/property/mine',
    {
      config: { access: 'sell' },
      schema: {
        tags,
        summary: "The caller's properties in any state, in brief",
        querystring: ownListingsQuery,
        response: { 200: pageOf(ownListing) },
      },
    },
    (request) => listOwnListings(db, callerOf(request).id, request.query),
  );

  app.get(
    '/api/agency/stock',
    {
      config,
      schema: {
        tags,
        summary: "The same of the caller's firm, with each one's agent",
        querystring: stockQuery,
        response: { 200: pageOf(stockListing) },
      },
    },
    (request) => {
      const caller = callerOf(request);
      return listStock(db, caller, requireFirm(caller, 'see-firm-stock'), request.query);
    },
  );

  app.get(
    '/api/agency/stock/export-csv',
    {
      config,
      preHandler: exports.enforce,
      schema: { tags, summary: 'All of them that match, as CSV', querystring: stockQuery },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const rows = exportStock(db, caller, requireFirm(caller, 'edit-firm-stock'), request.query);
      await auditExport(db, caller, 'stock');
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', 'attachment; filename="stock.csv"')
        .send(Readable.from(rows));
    },
  );

  app.put(
    '/api/property/prices',
    {
      config,
      schema: {
        tags,
        summary: 'Change the prices of several properties, which is an edit of each',
        body: priceChanges,
        response: { 200: changeOutcome },
      },
    },
    (request) => changePrices(db, callerOf(request), request.body),
  );

  app.put(
    '/api/property/availability',
    {
      config,
      schema: {
        tags,
        summary: 'Change the availability of several properties',
        body: availabilityChanges,
        response: { 200: changeOutcome },
      },
    },
    (request) => changeAvailabilities(db, callerOf(request), request.body),
  );
};
