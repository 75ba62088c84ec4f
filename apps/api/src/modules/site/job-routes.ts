import { idParams, pageOf, pageQuery, unfinishedJob } from '@agent-panel/validation/core';
import type { Routes } from '../../platform/http/routes';
import { dismissJob, listTroubledJobs, retryJob } from '../../platform/jobs/unfinished-jobs';

export const jobRoutes: Routes = async (app) => {
  const tags = ['Background work'];
  const config = { access: 'run-site' } as const;

  app.get(
    '/api/admin/jobs',
    {
      config,
      schema: {
        tags,
        summary: 'The jobs that have failed, or wait for another try',
        querystring: pageQuery,
        response: { 200: pageOf(unfinishedJob) },
      },
    },
    async (request) => {
      const page = await listTroubledJobs(app, request.query);
      const content = page.content.map((job) => ({ ...job, title: request.translate(job.title) }));
      return { ...page, content };
    },
  );

  app.put(
    '/api/admin/jobs/:id/retry',
    { config, schema: { tags, summary: 'Start a failed job afresh', params: idParams } },
    async ({ params }, reply) => {
      await retryJob(app.db, params.id);
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/admin/jobs/:id',
    { config, schema: { tags, summary: 'Give up a failed job', params: idParams } },
    async ({ params }, reply) => {
      await dismissJob(app.db, params.id);
      return reply.code(204).send();
    },
  );
};
