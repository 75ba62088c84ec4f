import { standaloneTemplate } from '@agent-panel/validation/import';
import { setUpSite } from '../testing/test-site';
import { createJobRunner } from './job-runner';

const site = setUpSite();
let jobs;

beforeEach(() => (jobs = createJobRunner(site.db, site.settings)));
afterEach(() => jobs.close());

it('stores nothing for a caller who left before the writing began', async () => {
  const file = { name: 'a.csv', bytes: Buffer.from(standaloneTemplate()) };
  const request = { agent: { id: site.ids.agent, agencyId: null }, file, options: {} };
  await expect(jobs.run('importFile', request, AbortSignal.abort())).rejects.toThrow(
    'Upload was cancelled.',
  );
  expect(await jobs.run('importFile', request)).toMatchObject({ created: 3 });
});

it('refuses a job at once when its queue is full', async () => {
  const runs = Array.from({ length: 9 }, () =>
    jobs.run('exportListings', { agentId: site.ids.agent }),
  );
  expect(await Promise.allSettled(runs)).toMatchObject([
    ...Array(8).fill({ status: 'fulfilled' }),
    { reason: { statusCode: 503 } },
  ]);
});
