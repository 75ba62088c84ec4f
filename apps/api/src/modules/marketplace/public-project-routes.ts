import { idParams } from '@agent-panel/validation/core';
import { projectInquiryInput } from '@agent-panel/validation/leads';
import { publicProject } from '@agent-panel/validation/marketplace';
import * as z from 'zod';
import { createHeaders, createOnce } from '../../platform/http/create-once';
import { HttpError } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { createVisitorsLead, inquiryLimit } from '../leads';
import { readPublicProject, whoAnswersFor } from './public-projects';

export const publicProjectRoutes: Routes = async (app) => {
  const config = { access: 'public' } as const;
  const ofProject = { tags: ['Public pages'], params: idParams };

  app.get(
    '/api/public/projects/:id',
    {
      config,
      schema: {
        ...ofProject,
        summary: "A developer's approved project, or one that the site's firm shows",
        response: { 200: publicProject },
      },
    },
    ({ params }) => readPublicProject(app.db, params.id),
  );

  app.post(
    '/api/public/projects/:id/enquiries',
    {
      config,
      preHandler: inquiryLimit(app),
      schema: {
        ...ofProject,
        summary: 'Ask about it',
        headers: createHeaders,
        body: projectInquiryInput,
        response: { 201: z.object({ id: z.int() }) },
      },
    },
    async (request, reply) => {
      const id = await createOnce(request, async (trx) => {
        const { id: projectId, name } = await readPublicProject(trx, request.params.id);
        const accountId = await whoAnswersFor(trx, projectId);
        if (!accountId)
          throw new HttpError(409, 'Nobody offers this project at the moment.').withCode(
            'wrong-state',
          );
        return (await createVisitorsLead(trx, accountId, request.body, { name, projectId })).id;
      });
      return reply.code(201).send({ id });
    },
  );
};
