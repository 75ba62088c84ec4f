import { setImmediate } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Selectable } from 'kysely';
import { PermanentFailure, type JobKind } from './define-job';
import type { JobsTable } from './jobs-table';
import { planRecurringJobs } from './recurring-jobs';

declare module 'fastify' {
  interface FastifyInstance {
    jobKinds: JobKind[];
  }
}

const CHECK_EVERY_MS = 2000;
/** For a recurring kind whose job failed for good. One that succeeds plans its next at once. */
const PLAN_EVERY_MS = 60_000;
/** So that one slow job does not hold back the others. */
const AT_ONCE = 4;
/** Renewed while the job runs. After a crash, this is how long the job waits. */
const CLAIM_MS = 60_000;
/** Doubled after each try, so the last of eight comes about an hour after the first. */
const FIRST_RETRY_MS = 30_000;
export const MAX_ATTEMPTS = 8;
const MAX_ERROR_LENGTH = 500;

type Claimed = Selectable<JobsTable>;

const timeFromNow = (ms: number): string => new Date(Date.now() + ms).toISOString();

/** Only kinds that this version knows: during an upgrade, another instance may know more. */
async function claimNext({ db, jobKinds }: FastifyInstance): Promise<Claimed | undefined> {
  const names = jobKinds.map(({ name }) => name);
  for (;;) {
    const due = await db
      .selectFrom('jobs')
      .select(['id', 'attempts'])
      .where('dueAt', '<=', timeFromNow(0))
      .where('kind', 'in', names)
      .orderBy('dueAt')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!due) return undefined;

    const claimed = await db
      .updateTable('jobs')
      .set({ attempts: due.attempts + 1, dueAt: timeFromNow(CLAIM_MS) })
      .where((eb) => eb.and(due))
      .returningAll()
      .executeTakeFirst();
    if (claimed) return claimed;
  }
}

async function attempt(app: FastifyInstance, job: Claimed): Promise<void> {
  const { id, attempts, kind, payload } = job;
  const own = app.db.updateTable('jobs').where((eb) => eb.and({ id, attempts }));
  let renewing: Promise<unknown> = Promise.resolve();
  const renewal = setInterval(() => {
    renewing = own
      .set({ dueAt: timeFromNow(CLAIM_MS) })
      .execute()
      .catch((error: unknown) => app.log.warn(error, 'The claim on a job was not renewed'));
  }, CLAIM_MS / 3);

  try {
    if (attempts > MAX_ATTEMPTS)
      throw new PermanentFailure('The server stopped during its last try.');
    await app.jobKinds.find(({ name }) => name === kind)?.run(app, JSON.parse(payload));
    await app.db.deleteFrom('jobs').where('id', '=', id).execute();
    await planRecurringJobs(app, kind);
    app.jobTries.inc({ kind, outcome: 'done' });
  } catch (error) {
    app.jobTries.inc({ kind, outcome: 'failed' });
    app.log.warn(error, `Job ${id} (${kind}) failed`);
    clearInterval(renewal);
    await renewing;
    const isOver = error instanceof PermanentFailure || attempts >= MAX_ATTEMPTS;
    await own
      .set({
        dueAt: isOver ? null : timeFromNow(FIRST_RETRY_MS * 2 ** (attempts - 1)),
        lastError: (error as Error).message.replaceAll('\0', '').slice(0, MAX_ERROR_LENGTH),
      })
      .execute();
  } finally {
    clearInterval(renewal);
  }
}

/** Runs jobs, one after another, until none is due. Any number of callers and instances may do so at once. */
export async function runDueJobs(
  app: FastifyInstance,
  isWanted = (): boolean => true,
): Promise<void> {
  while (isWanted()) {
    const job = await claimNext(app);
    if (!job) return;
    await attempt(app, job);
    // SQLite answers without leaving the thread, so requests would otherwise wait for the whole queue.
    await setImmediate();
  }
}

/** Each check starts one more runner, so several work at once only while jobs are slow or many. */
export function startJobWorker(app: FastifyInstance): void {
  const runners = new Set<Promise<unknown>>();
  let isOpen = true;

  function start(work: Promise<void>): void {
    const runner: Promise<unknown> = work
      .catch((error: unknown) => app.log.error(error))
      .finally(() => runners.delete(runner));
    runners.add(runner);
  }

  function check(): void {
    if (runners.size < AT_ONCE) start(runDueJobs(app, () => isOpen));
  }

  const plan = (): void => start(planRecurringJobs(app));
  const timers = [setInterval(check, CHECK_EVERY_MS), setInterval(plan, PLAN_EVERY_MS)];
  plan();
  check();

  app.addHook('preClose', async () => {
    isOpen = false;
    timers.forEach(clearInterval);
    await Promise.all(runners);
  });
}
