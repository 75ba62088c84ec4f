import { buildOf, deploy, hashOf, liveRelease, publish } from '../../testing/test-releases';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const fallback = async () => (await liveRelease(site, 'leads')).previous.hash;

async function report(digit, times) {
  const failure = { name: 'leads', hash: hashOf(digit), stage: 'render' };
  for (let count = 0; count < times; count += 1)
    await site.call(null, 'POST /api/releases/failures', failure);
}

it('falls back past a release that has failed, and says so of a roll-back to it', async () => {
  await deploy(site, [buildOf('leads', '1')]);
  for (const digit of ['2', '3']) await publish(site, buildOf('leads', digit));
  await report('2', 2);
  expect(await fallback()).toBe(hashOf('2'));
  await report('2', 1);
  expect(await fallback()).toBe(hashOf('1'));
  await report('1', 3);
  expect(await fallback()).toBe(hashOf('2'));

  expect((await site.call('admin', 'PUT /api/releases/leads/rollback')).body).toEqual({
    name: 'leads',
    hash: hashOf('2'),
    reports: 3,
  });
});
