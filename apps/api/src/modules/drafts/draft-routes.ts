import { draftId, draftInput, draftOutput, draftQuery } from '@agent-panel/validation/listings';
import { pageOf } from '@agent-panel/validation/core';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { callerOf } from '../../platform/access/caller';
import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { deleteDraft, readDraft, saveDraft, searchDrafts } from './draft-store';

const keyOf = (request: FastifyRequest<{ Params: { id: string } }>) => ({
  agentId: callerOf(request).id,
  id: request.params.id,
});

export const draftRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Drafts'];
  const config = { access: 'sell' } as const;
  const one = { tags, params: z.object({ id: draftId }) };
  const response = { 200: draftOutput };

  app.get(
    '/api/drafts',
    {
      config,
      schema: {
        tags,
        summary: "The caller's unfinished properties, last saved first",
        querystring: draftQuery,
        response: { 200: pageOf(draftOutput) },
      },
    },
    (request) => searchDrafts(db, callerOf(request).id, request.query),
  );

  app.get(
    '/api/drafts/:id',
    { config, schema: { ...one, summary: 'One draft', response } },
    (request) => readDraft(db, keyOf(request)),
  );

  app.put(
    '/api/drafts/:id',
    { config, schema: { ...one, summary: 'Start or replace a draft', body: draftInput, response } },
    (request) => saveDraft(db, keyOf(request), request.body),
  );

  app.delete(
    '/api/drafts/:id',
    { config, schema: { ...one, summary: 'Delete a draft' } },
    async (request, reply) => {
      if (!(await deleteDraft(db, keyOf(request)))) throw notFound('Draft');
      return reply.code(204).send();
    },
  );
};
