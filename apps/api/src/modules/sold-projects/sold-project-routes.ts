import { idParams, pageOf } from '@agent-panel/validation/core';
import {
  projectPageInput,
  soldProject,
  soldProjectChange,
  soldProjectInput,
  soldProjectsQuery,
} from '@agent-panel/validation/deals';
import { callerOf } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import {
  addSoldProject,
  changeProjectPage,
  changeSoldProject,
  findProjectToSell,
  listSoldProjects,
} from './sold-projects';

export const soldProjectRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Projects'];
  const sellers = { access: 'work-clients' } as const;
  const keepers = { access: 'keep-projects' } as const;
  const one = { tags, params: idParams, response: { 200: soldProject } };

  app.get(
    '/api/agency/projects',
    {
      config: sellers,
      schema: {
        tags,
        summary: "The projects that the caller's firm sells",
        querystring: soldProjectsQuery,
        response: { 200: pageOf(soldProject) },
      },
    },
    (request) => listSoldProjects(db, callerOf(request), request.query),
  );

  app.get(
    '/api/agency/projects/:id',
    {
      config: sellers,
      schema: { ...one, summary: "One, with its commission and the buyer's plan" },
    },
    (request) => findProjectToSell(db, callerOf(request), request.params.id, notFound('Project')),
  );

  app.post(
    '/api/agency/projects',
    {
      config: keepers,
      schema: {
        tags,
        summary: 'Start selling a project',
        headers: createHeaders,
        body: soldProjectInput,
        response: { 201: soldProject },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const id = await createOnce(request, (trx) => addSoldProject(trx, caller, request.body));
      return reply.code(201).send(await findProjectToSell(db, caller, id));
    },
  );

  app.put(
    '/api/agency/projects/:id',
    {
      config: keepers,
      schema: { ...one, summary: 'Change it, or stop selling it', body: soldProjectChange },
    },
    async (request) => {
      const [caller, { id }] = [callerOf(request), request.params];
      await atomically(db, (trx) => changeSoldProject(trx, caller, id, request.body));
      return findProjectToSell(db, caller, id);
    },
  );

  app.put(
    '/api/agency/projects/:id/page',
    {
      config: keepers,
      schema: { ...one, summary: 'Replace its public page, or hide it', body: projectPageInput },
    },
    async (request) => {
      const [caller, { id }] = [callerOf(request), request.params];
      await atomically(db, (trx) => changeProjectPage(trx, caller, id, request.body));
      return findProjectToSell(db, caller, id);
    },
  );
};
