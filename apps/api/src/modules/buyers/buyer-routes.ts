import { idParams, pageOf, pageQuery } from '@agent-panel/validation/core';
import {
  buyerMatch,
  buyerOutput,
  callInput,
  callOutput,
  listingMatch,
  requirementInput,
} from '@agent-panel/validation/deals';
import { callerOf } from '../../platform/access/caller';
import type { Routes } from '../../platform/http/routes';
import { listCalls, markCall } from './calls-to-make';
import { buyersFor, listingsFor, readBuyer } from './matches';
import { saveRequirement } from './requirement-store';

export const buyerRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Buyers and tenants'];
  const config = { access: 'work-clients' } as const;
  const byId = { tags, params: idParams };
  const one = { ...byId, response: { 200: buyerOutput } };

  app.get(
    '/api/enquiries/:id/client',
    { config, schema: { ...one, summary: "A lead's contact, requirement and shortlists" } },
    (request) => readBuyer(db, callerOf(request), request.params.id),
  );

  app.put(
    '/api/enquiries/:id/requirement',
    {
      config,
      schema: { ...one, summary: 'Say what the client is looking for', body: requirementInput },
    },
    async (request) => {
      await saveRequirement(db, callerOf(request), request.params.id, request.body);
      return readBuyer(db, callerOf(request), request.params.id);
    },
  );

  app.delete(
    '/api/enquiries/:id/requirement',
    { config, schema: { ...byId, summary: 'Remove it' } },
    async (request, reply) => {
      await saveRequirement(db, callerOf(request), request.params.id, null);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/enquiries/:id/matches',
    {
      config,
      schema: {
        ...byId,
        summary: "The firm's available properties that fit it, and why",
        querystring: pageQuery,
        response: { 200: pageOf(listingMatch) },
      },
    },
    (request) => listingsFor(db, callerOf(request), request.params.id, request.query),
  );

  app.get(
    '/api/property/:id/matches',
    {
      config,
      schema: {
        ...byId,
        summary: "The caller's open leads whom a property fits, and why",
        querystring: pageQuery,
        response: { 200: pageOf(buyerMatch) },
      },
    },
    (request) => buyersFor(db, callerOf(request), request.params.id, request.query),
  );

  app.get(
    '/api/calls-to-make',
    {
      config,
      schema: {
        tags,
        summary: 'Whom to call about new stock or a lower price',
        querystring: pageQuery,
        response: { 200: pageOf(callOutput) },
      },
    },
    (request) => listCalls(db, callerOf(request), request.query),
  );

  app.put(
    '/api/calls-to-make/:id',
    {
      config,
      schema: { ...byId, summary: 'Mark one as done, or take that back', body: callInput },
    },
    async (request, reply) => {
      await markCall(db, callerOf(request), request.params.id, request.body.isDone);
      return reply.code(204).send();
    },
  );
};
