import { idParams, searchQuery } from '@agent-panel/validation/core';
import { approvalRun, approveAllInput, queueSources } from '@agent-panel/validation/listings';
import { callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { translatorFor } from '../../platform/http/languages';
import type { Routes } from '../../platform/http/routes';
import { readApprovalRun, startApprovalRun, stopApprovalRun } from './approval-runs';
import { readQueueSources } from './queue-sources';

export const queueRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Property approval'];
  const config = { access: 'review-listings' } as const;

  app.post(
    '/api/property/approve-all',
    {
      config,
      schema: {
        tags,
        summary: 'Start to approve every property, or pending edit, that matches a search',
        headers: createHeaders,
        body: approveAllInput,
        response: { 202: approvalRun },
      },
    },
    async (request, reply) => {
      const reviewer = callerOf(request);
      const id = await createOnce(request, (trx) =>
        startApprovalRun(trx, reviewer, request.body.search),
      );
      return reply.code(202).send(await readApprovalRun(db, reviewer, id, translatorFor(request)));
    },
  );

  app.get(
    '/api/property/approve-all/:id',
    {
      config,
      schema: {
        tags,
        summary: 'How far that has come, and what it has passed over',
        params: idParams,
        response: { 200: approvalRun },
      },
    },
    (request) => readApprovalRun(db, callerOf(request), request.params.id, translatorFor(request)),
  );

  app.delete(
    '/api/property/approve-all/:id',
    {
      config,
      schema: { tags, summary: 'Stop it. What has been approved stays so', params: idParams },
    },
    async (request, reply) => {
      await stopApprovalRun(db, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/property/queue-sources',
    {
      config,
      schema: {
        tags,
        summary: 'The agents and imports behind the properties that match a search',
        querystring: searchQuery.pick({ search: true }),
        response: { 200: queueSources },
      },
    },
    (request) => readQueueSources(db, callerOf(request), request.query.search),
  );
};
