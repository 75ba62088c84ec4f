import { standaloneTemplate } from '@agent-panel/validation/import';
import { setUpSite } from '../../testing/test-site';
import { createTaskRunner } from './task-runner';

const site = setUpSite();
let tasks;

beforeEach(() => (tasks = createTaskRunner(site.db, site.settings)));
afterEach(() => tasks.close());

it('stores nothing for a caller who left before the writing began', async () => {
  const file = { name: 'a.csv', bytes: Buffer.from(standaloneTemplate()) };
  const request = { agent: { id: site.ids.agent, agencyId: null }, file, options: {} };
  await expect(tasks.run('importFile', request, AbortSignal.abort())).rejects.toThrow(
    'Upload was cancelled.',
  );
  expect(await tasks.run('importFile', request)).toMatchObject({ created: 3 });
});

it('refuses a task at once when its queue is full', async () => {
  const runs = Array.from({ length: 9 }, () =>
    tasks.run('findListings', { caller: { id: site.ids.agent, roleId: 5 }, wanted: {} }),
  );
  expect(await Promise.allSettled(runs)).toMatchObject([
    ...Array(8).fill({ status: 'fulfilled' }),
    { reason: { statusCode: 503 } },
  ]);
});
