import type { FastifyInstance } from 'fastify';
import { Counter, Gauge } from 'prom-client';

declare module 'fastify' {
  interface FastifyInstance {
    jobTries: Counter<'kind' | 'outcome'>;
  }
}

export function measureJobs(app: FastifyInstance): void {
  app.decorate(
    'jobTries',
    new Counter({
      name: 'agent_panel_job_tries_total',
      help: 'The tries of jobs on this instance',
      labelNames: ['kind', 'outcome'],
      registers: [app.metrics],
    }),
  );

  new Gauge({
    name: 'agent_panel_jobs',
    help: "The site's unfinished jobs: due now, later (running, planned or to be tried again), or failed for good",
    labelNames: ['kind', 'state'],
    registers: [app.metrics],
    async collect() {
      const now = new Date().toISOString();
      const kinds = await app.db
        .selectFrom('jobs')
        .select(({ fn }) => [
          'kind',
          fn.countAll<number>().filterWhere('dueAt', '<=', now).as('due'),
          fn.countAll<number>().filterWhere('dueAt', '>', now).as('later'),
          fn.countAll<number>().filterWhere('dueAt', 'is', null).as('failed'),
        ])
        .groupBy('kind')
        .execute();
      this.reset();
      for (const { kind, ...counts } of kinds)
        for (const [state, count] of Object.entries(counts)) this.set({ kind, state }, count);
    },
  });
}
