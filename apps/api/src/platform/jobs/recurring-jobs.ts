import type { FastifyInstance } from 'fastify';
import { takeSiteTurn } from '../database/take-turn';
import type { Db } from '../database/tables';
import { addJob } from './define-job';

/** One that failed for good does not count: it stays for an admin to see, and the next is planned. */
async function isPlanned(db: Db, kind: string): Promise<boolean> {
  const next = await db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', kind)
    .where('dueAt', 'is not', null)
    .limit(1)
    .executeTakeFirst();
  return next !== undefined;
}

/** Gives each recurring kind, or `only` that one, its next job. That is a row like any other, so a restart does not put it off. */
export async function planRecurringJobs(
  { db, jobKinds }: FastifyInstance,
  only?: string,
): Promise<void> {
  for (const { name, everyMs } of jobKinds) {
    if (!everyMs || (only ?? name) !== name || (await isPlanned(db, name))) continue;
    await db.transaction().execute(async (trx) => {
      await takeSiteTurn(trx);
      if (!(await isPlanned(trx, name))) await addJob(trx, name, null, everyMs);
    });
  }
}
