import { idParams, pageOf } from '@agent-panel/validation/core';
import {
  projectApproval,
  projectInput,
  projectRejection,
  projectSubmission,
  projectUpdate,
  projectWithdrawal,
  submissionQuery,
  type ProjectSubmission,
} from '@agent-panel/validation/listings';
import type { FastifyRequest } from 'fastify';
import { callerOf } from '../../platform/access/caller';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { translatorFor } from '../../platform/http/languages';
import type { Routes } from '../../platform/http/routes';
import { approveProject, createProject, editProject, rejectProject } from './project-changes';
import { findSubmission, presentSubmission, searchSubmissions } from './project-submissions';
import { setWithdrawn } from './project-withdrawal';
import type { ProjectRow } from './projects-table';

export const submissionRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Project approval'];
  const one = { tags, params: idParams, response: { 200: projectSubmission } };
  const admins = { access: 'run-site' } as const;
  const developers = { access: 'develop-projects' } as const;
  const both = { access: 'follow-projects' } as const;

  const find = (request: FastifyRequest<{ Params: { id: number } }>): Promise<ProjectRow> =>
    findSubmission(db, callerOf(request), request.params.id);

  const present = (request: FastifyRequest, row: ProjectRow): ProjectSubmission =>
    presentSubmission(row, translatorFor(request));

  app.get(
    '/api/project/submissions',
    {
      config: both,
      schema: {
        tags,
        summary: "Projects as they were last sent: a developer's own, or all for an admin",
        querystring: submissionQuery,
        response: { 200: pageOf(projectSubmission) },
      },
    },
    (request) => searchSubmissions(db, callerOf(request), request.query, translatorFor(request)),
  );

  app.get(
    '/api/project/submissions/:id',
    { config: both, schema: { ...one, summary: 'One project as it was last sent' } },
    async (request) => present(request, await find(request)),
  );

  app.post(
    '/api/project',
    {
      config: developers,
      schema: {
        tags,
        summary: 'Send a new project for approval',
        headers: createHeaders,
        body: projectInput,
        response: { 201: projectSubmission },
      },
    },
    async (request, reply) => {
      const developer = callerOf(request);
      const id = await createOnce(request, (trx) => createProject(trx, developer.id, request.body));
      return reply.code(201).send(present(request, await findSubmission(db, developer, id)));
    },
  );

  app.put(
    '/api/project/:id',
    {
      config: developers,
      schema: { ...one, summary: 'Send an edit for approval', body: projectUpdate },
    },
    async (request) => present(request, await editProject(db, await find(request), request.body)),
  );

  app.put(
    '/api/project/approve/:id',
    {
      config: admins,
      schema: { ...one, summary: 'Approve a project, or its edit', body: projectApproval },
    },
    async (request) => {
      const project = await find(request);
      const approval = { ...request.body, adminId: callerOf(request).id };
      return present(
        request,
        await db.transaction().execute((trx) => approveProject(trx, project, approval)),
      );
    },
  );

  app.put(
    '/api/project/withdrawal/:id',
    {
      config: both,
      schema: {
        ...one,
        summary: 'Withdraw an approved project, or put it back',
        body: projectWithdrawal,
      },
    },
    async (request) => {
      const [caller, project] = [callerOf(request), await find(request)];
      return present(
        request,
        await db.transaction().execute((trx) => setWithdrawn(trx, caller, project, request.body)),
      );
    },
  );

  app.put(
    '/api/project/reject/:id',
    {
      config: admins,
      schema: { ...one, summary: 'Reject a project, or its edit', body: projectRejection },
    },
    async (request) => {
      const project = await find(request);
      return present(
        request,
        await db.transaction().execute((trx) => rejectProject(trx, project, request.body)),
      );
    },
  );
};
