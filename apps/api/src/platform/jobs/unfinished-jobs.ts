import type { Page, PageQuery, UnfinishedJob } from '@agent-panel/validation/core';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../database/tables';
import { notFound } from '../http/http-error';
import { readPage } from '../search/read-page';

/** Those that have failed at least once, newest first. */
export function listTroubledJobs(
  { db, jobKinds }: FastifyInstance,
  paging: PageQuery,
): Promise<Page<UnfinishedJob>> {
  const jobs = db
    .selectFrom('jobs')
    .selectAll()
    .where('lastError', 'is not', null)
    .orderBy('id', 'desc');
  return readPage(jobs, paging, (job) => ({
    ...job,
    title: jobKinds.find(({ name }) => name === job.kind)?.title ?? job.kind,
    nextTryAt: job.dueAt,
  }));
}

/** Only a job that has failed for good: any other may be running. */
export async function retryJob(db: Db, id: number): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ attempts: 0, dueAt: new Date().toISOString() })
    .where('id', '=', id)
    .where('dueAt', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Failed job'));
}

export async function dismissJob(db: Db, id: number): Promise<void> {
  await db
    .deleteFrom('jobs')
    .where('id', '=', id)
    .where('dueAt', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Failed job'));
}
