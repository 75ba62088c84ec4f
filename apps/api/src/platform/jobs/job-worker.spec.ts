import { setUpSite } from '../../testing/test-site';
import { defineJob, PermanentFailure } from './define-job';
import { MAX_ATTEMPTS, runDueJobs } from './job-worker';
import { planRecurringJobs } from './recurring-jobs';

const site = setUpSite();
let done;
let work;

const job = defineJob({
  name: 'test',
  title: 'Test job',
  async run(_app, payload) {
    await work(payload);
    done.push(payload);
  },
});

const stored = () => site.db.selectFrom('jobs').selectAll().execute();
const listed = async () => (await site.call('admin', 'GET /api/admin/jobs')).body.content;
const letTimePass = () =>
  site.db.updateTable('jobs').set({ dueAt: '2000-01-01' }).where('dueAt', 'is not', null).execute();

beforeAll(() => site.app.jobKinds.push(job));
beforeEach(async () => {
  [done, work] = [[], () => undefined];
  await site.db.deleteFrom('jobs').execute();
});

it('stores a job only with its action', async () => {
  const refused = site.db.transaction().execute(async (trx) => {
    await job.queue(trx, 1);
    throw new Error('Refused');
  });
  await expect(refused).rejects.toThrow('Refused');
  expect(await stored()).toEqual([]);
});

it('runs each job once, however many runners there are', async () => {
  const payloads = [1, 2, 3, 4, 5, 6];
  for (const payload of payloads) await job.queue(site.db, payload);
  await Promise.all([1, 2, 3].map(() => runDueJobs(site.app)));
  expect(done.sort()).toEqual(payloads);
  expect(await stored()).toEqual([]);
});

it('waits twice as long after each failure, then shows the job as failed until it is retried', async () => {
  work = () => Promise.reject(new Error('Down'));
  await job.queue(site.db, 1);
  const waits = [];
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt += 1) {
    const before = Date.now();
    await runDueJobs(site.app);
    const [{ nextTryAt }] = await listed();
    waits.push(nextTryAt && Math.floor((Date.parse(nextTryAt) - before) / 30_000));
    await letTimePass();
  }
  expect(waits).toEqual([1, 2, 4, 8, 16, 32, 64, null]);
  const [failed] = await listed();
  expect(failed).toMatchObject({ title: 'Test job', attempts: 8, lastError: 'Down' });

  work = () => undefined;
  await site.call('admin', `PUT /api/admin/jobs/${failed.id}/retry`);
  await runDueJobs(site.app);
  expect([done, await listed()]).toEqual([[1], []]);
});

it('does not retry a permanent failure, or let it hold back the next job', async () => {
  work = (payload) => payload === 1 && Promise.reject(new PermanentFailure('Never'));
  await job.queue(site.db, 1);
  await job.queue(site.db, 2);
  await runDueJobs(site.app);
  expect(done).toEqual([2]);
  expect(await listed()).toMatchObject([{ attempts: 1, nextTryAt: null }]);
});

it("takes over a stalled runner's job once its claim has run out, and no sooner", async () => {
  let failLate;
  await job.queue(site.db, 1);
  const hasBegun = new Promise((begun) => {
    work = () => new Promise((_resolve, reject) => begun((failLate = reject)));
  });
  const stalled = runDueJobs(site.app);
  await hasBegun;

  work = () => undefined;
  await runDueJobs(site.app);
  expect(done).toEqual([]);
  await letTimePass();
  await runDueJobs(site.app);
  failLate(new Error('Late'));
  await stalled;
  expect([done, await stored()]).toEqual([[1], []]);
});

it('gives up on a job during which the server keeps dying', async () => {
  await job.queue(site.db, 1);
  await site.db.updateTable('jobs').set({ attempts: MAX_ATTEMPTS }).execute();
  await runDueJobs(site.app);
  expect(done).toEqual([]);
  expect(await listed()).toMatchObject([
    { nextTryAt: null, lastError: expect.stringContaining('stopped') },
  ]);
});

it('leaves a kind that it does not know to another instance', async () => {
  await defineJob({ ...job, name: 'newer' }).queue(site.db, 1);
  await runDueJobs(site.app);
  expect(await stored()).toMatchObject([{ attempts: 0 }]);
});

it('plans one next run of each recurring job, however many instances ask', async () => {
  const plan = () => Promise.all([1, 2, 3].map(() => planRecurringJobs(site.app)));
  const kinds = async () => (await stored()).map(({ kind }) => kind).sort();
  const recurring = [
    'end-locks',
    'gather-statistics',
    'portal-rounds',
    'purge-media',
    'purge-notifications',
    'remind-of-papers',
    'scheduled-backup',
    'screen-daily',
    'sweep-documents',
    'task-reminders',
  ];
  await plan();
  await runDueJobs(site.app);
  expect([await kinds(), await listed()]).toEqual([recurring, []]);

  await letTimePass();
  await runDueJobs(site.app);
  // Each has planned its next, so a job for every minute does not wait for the planner's own minute too.
  expect(await kinds()).toEqual(recurring);
  const { dueAt } = (await stored()).find(({ kind }) => kind === 'portal-rounds');
  expect(Date.parse(dueAt)).toBeLessThanOrEqual(Date.now() + 60_000);
  await plan();
  expect(await kinds()).toEqual(recurring);
});
