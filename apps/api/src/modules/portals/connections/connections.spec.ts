import { addMember } from '../../../testing/test-firms';
import {
  addAdvert,
  connect,
  connectionOf,
  FINDER_KEYS,
  HOOK_SECRET,
  overview,
  push,
  tick,
} from '../../../testing/test-portals';
import { setUpSite } from '../../../testing/test-site';

const variables = { LOG_LEVEL: 'silent' };
const site = setUpSite(variables);

it("lets a firm's managers hold the keys, and its other members only tick", async () => {
  for (const role of ['agent', 'coordinator', 'manager'])
    await addMember(site, `firm-${role}`, { role });
  await addMember(site, 'colleague');
  const { id } = await addAdvert(site, 'firm-agent');
  const tries = async (account) => [
    (await site.call(account, 'GET /api/agency/portals')).status,
    (await connect(site, account, 'dubizzle', { hookSecret: HOOK_SECRET })).status,
    (await site.call(account, 'POST /api/agency/portals/feeds/bayut/renew')).status,
    (await site.call(account, 'PUT /api/agency/portals/defaults', { portals: [] })).status,
    (await tick(site, account, [id], { dubizzle: true })).status,
  ];
  expect(await tries('firm-agent')).toEqual([403, 403, 403, 403, 200]);
  expect(await tries('colleague')).toEqual([403, 403, 403, 403, 404]);
  expect(await tries('firm-coordinator')).toEqual([403, 403, 403, 403, 200]);
  expect(await tries('firm-manager')).toEqual([200, 200, 204, 204, 200]);
  expect(await overview(site, 'firm-manager')).toEqual(await overview(site, 'agency'));
  const { content } = (await site.call('agency', 'GET /api/agency/audit')).body;
  expect(content.slice(0, 3).map(({ detail }) => detail.what)).toEqual([
    'portal-defaults',
    'portal-feed',
    'portal-keys',
  ]);
});

it('neither stores a key as it is, nor gives it back, and keeps one that is left blank', async () => {
  const saved = await connect(site, 'agent', 'property-finder', {
    ...FINDER_KEYS,
    hookSecret: HOOK_SECRET,
  });
  await connect(site, 'agent', 'property-finder', { apiKey: '', licence: '12' });
  const everything = [saved.body, await overview(site, 'agent')];
  for (const { name } of await site.db.introspection.getTables())
    everything.push(await site.db.selectFrom(name).selectAll().execute());
  expect(JSON.stringify(everything)).not.toMatch(/finder-key|finder-secret|hook-secret/);
  expect(await connectionOf(site, 'agent', 'property-finder')).toMatchObject({
    hasApiKey: true,
    licence: '12',
  });
});

it.each([
  ['bayut', {}, 'apiKey'],
  ['bayut', { apiKey: 'two\nlines' }, 'apiKey'],
  ['property-finder', { apiKey: 'alone' }, 'apiSecret'],
  ['property-finder', { ...FINDER_KEYS, publishes: true }, 'licence'],
  ['property-finder', { ...FINDER_KEYS, publishes: true, licence: '1' }, 'publishes'],
])('refuses %s with %j', async (kind, keys, field) => {
  expect((await connect(site, 'agent2', kind, keys)).body.errors).toMatchObject([{ field }]);
});

it("asks for the keys again when the site's own has changed, and turns leads away meanwhile", async () => {
  const send = async () => (await push(site, 'agent', 'dubizzle', { id: '1' })).status;
  await connect(site, 'agent', 'dubizzle', { hookSecret: HOOK_SECRET });
  variables.ENCRYPTION_KEY = 'another-key-of-thirty-two-characters';
  await site.restart();
  expect([(await connectionOf(site, 'agent', 'dubizzle')).hasLostKeys, await send()]).toEqual([
    true,
    503,
  ]);
  await connect(site, 'agent', 'dubizzle', { hookSecret: HOOK_SECRET });
  expect(await send()).toBe(200);
  await site.call('agent', 'DELETE /api/agency/portals/connections/dubizzle');
  expect(await send()).toBe(404);
});
