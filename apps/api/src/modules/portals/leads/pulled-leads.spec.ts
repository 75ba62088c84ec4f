import { createHmac } from 'node:crypto';
import {
  connect,
  connectionOf,
  FINDER_KEYS,
  HOOK_SECRET,
  PULL_KEY,
  push,
  runSync,
  setUpPortals,
} from '../../../testing/test-portals';
import { addMember, joinFirm } from '../../../testing/test-firms';
import { setUpSite } from '../../../testing/test-site';

const portal = setUpPortals();
const site = setUpSite(portal.variables);

beforeEach(async () => {
  for (const table of ['inquiries', 'portalReceipts', 'portalConnections', 'jobs'])
    await site.db.deleteFrom(table).execute();
});

const stored = () => site.db.selectFrom('inquiries').selectAll().orderBy('id').execute();
const pulling = async (kind) =>
  (await connectionOf(site, 'agent', kind)).activities.find(({ activity }) => activity === 'pull');
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const finderLead = (id, minutesAgo = 1) => ({
  id: `lead-${id}`,
  channel: 'whatsapp',
  createdAt: new Date(Date.now() - minutesAgo * 60_000).toISOString(),
  sender: { name: `Client ${id}`, contacts: [{ type: 'phone', value: '+971501234567' }] },
});
const bayutLead = (id, details = { name: `Client ${id}`, cell: '+971501234567' }) => ({
  lead: {
    id: `whatsapp|uuid-${id}`,
    source: 'bayut',
    target: 'listing',
    channel: 'whatsapp',
    date_time: '2026-01-05 12:00:00',
  },
  inquirer_details: details,
});

it("pages through Property Finder's leads, and stores none twice by push or pull", async () => {
  portal.leads.finder = many(120, (index) => finderLead(index));
  await connect(site, 'agent', 'property-finder', FINDER_KEYS);
  await runSync(site);
  expect(await stored()).toHaveLength(120);
  expect(portal.sent(/POST .webhooks/)[0].body).toEqual({
    eventId: 'lead.created',
    callbackUrl: expect.stringContaining(
      (await connectionOf(site, 'agent', 'property-finder')).hookUrl,
    ),
    secret: expect.stringMatching(/^\w{32}$/),
  });

  const event = { type: 'lead.created', entity: { id: 'lead-7' }, payload: finderLead(7) };
  expect((await push(site, 'agent', 'property-finder', event, portal.secret)).status).toBe(200);
  portal.leads.finder.push(finderLead('listed late', 90));
  await runSync(site);
  expect(await stored()).toHaveLength(121);
  expect([portal.sent(/auth/).length, portal.sent(/POST .webhooks/).length]).toEqual([1, 7]);
}, 60_000);

it("subscribes afresh after a reconnection, and takes the old subscription's calls for no fault", async () => {
  for (let time = 0; time < 2; time += 1) {
    await site.call('agent', 'DELETE /api/agency/portals/connections/property-finder');
    await connect(site, 'agent', 'property-finder', FINDER_KEYS);
    await runSync(site);
  }
  const statuses = [];
  for (const { body } of portal
    .sent(/POST .webhooks/)
    .filter(({ body }) => body.eventId === 'lead.created')
    .reverse()) {
    const { pathname, search } = new URL(body.callbackUrl);
    const headers = { 'x-signature': createHmac('sha256', body.secret).update('{}').digest('hex') };
    statuses.push((await site.call(null, `POST ${pathname}${search}`, {}, { headers })).status);
  }
  expect(statuses).toEqual([200, 404]);
  expect((await connectionOf(site, 'agent', 'property-finder')).activities[0].failure).toBeNull();
});

it('gets a new token when the portal has ended the old one', async () => {
  await connect(site, 'agent', 'property-finder', FINDER_KEYS);
  await runSync(site);
  portal.token = 'ended';
  portal.leads.finder = [finderLead(1)];
  await runSync(site);
  expect([
    (await stored()).length,
    portal.sent(/auth/).length,
    (await pulling('property-finder')).failure,
  ]).toEqual([1, 2, null]);
});

it('rests for as long as a 429 asks, and goes on from the page that it had reached', async () => {
  portal.leads.bayut = many(130, (index) => bayutLead(index));
  portal.interfere = ({ query }) => query.page === '2' && [429, { retry_after: 1800 }];
  await connect(site, 'agent', 'bayut', { apiKey: PULL_KEY });
  await runSync(site);
  await runSync(site, { later: false });
  expect([(await stored()).length, portal.calls.length]).toEqual([100, 2]);
  expect((await pulling('bayut')).failure).toContain('fewer calls');
  const { notBefore } = await site.db
    .selectFrom('portalActivities')
    .selectAll()
    .where('activity', '=', 'pull')
    .executeTakeFirst();
  expect(Date.parse(notBefore) - Date.now()).toBeGreaterThan(20 * 60_000);

  portal.interfere = null;
  await runSync(site);
  expect([
    (await stored()).length,
    portal.calls[2].query.page,
    (await pulling('bayut')).failure,
  ]).toEqual([130, '2', null]);
}, 60_000);

it("knows Bayut's pushed lead in its list, and fills in details that come late", async () => {
  await connect(site, 'agent', 'bayut', { apiKey: PULL_KEY, hookSecret: HOOK_SECRET });
  await push(site, 'agent', 'bayut', {
    id: 'uuid-1',
    enquirer: { name: 'Pushed', phone_number: '971501234567' },
  });
  portal.leads.bayut = [bayutLead(1), bayutLead(2, null)];
  await runSync(site);
  portal.leads.bayut = [bayutLead(1), bayutLead(2)];
  await runSync(site);
  expect(await stored()).toMatchObject([
    { name: 'Pushed' },
    { name: 'Client 2', phone: '+971 50 123 4567', createdAt: '2026-01-05T08:00:00.000Z' },
  ]);
});

it("reads dubizzle's lists, although it refuses one of them", async () => {
  portal.leads.dubizzle = {
    'email listing': [
      {
        lead_id: '1',
        inquirer_details: { name: 'Mona', email: 'mona@example.com' },
        listing_details: { listing_reference: 'X' },
      },
    ],
    call_logs: [
      {
        call_log_id: 1,
        date: '2026-01-05',
        time: '12:00:00',
        caller_number: '+971501234567',
        call_recordingurl: 'None',
      },
    ],
  };
  portal.interfere = ({ query }) =>
    query.target === 'agency' && [422, { message: 'No such target' }];
  await connect(site, 'agent', 'dubizzle', { apiKey: PULL_KEY });
  await runSync(site);
  expect(await stored()).toMatchObject([
    { portal: 'dubizzle', channel: 'email', name: 'Mona', quotedReference: 'X' },
    { channel: 'call', message: '', createdAt: '2026-01-05T08:00:00.000Z' },
  ]);
  expect((await pulling('dubizzle')).failure).toBe('The portal refused: No such target');
});

it.each([
  ['refuses the key', [401, {}], 'does not accept the key'],
  ['wants a scope', [403, {}], 'lacks a permission'],
  ['repeats the key', [400, { message: `Bad ${PULL_KEY}` }], 'The portal refused: Bad …'],
  ['redirects', [302, {}, { location: '/bayut/elsewhere' }], 'The portal refused: 302'],
  ['is broken', [502, {}], 'a fault of its own'],
  ['hangs', 'hang', 'did not answer in time'],
  ['drops the call', 'drop', 'could not be reached'],
  ['answers with something else', [200, '<html>'], 'does not know'],
])(
  'says so plainly when the portal %s, and loses no lead by it',
  async (_what, answer, words) => {
    const test = async () =>
      (await site.call('agent', 'POST /api/agency/portals/connections/bayut/test')).body.failure;
    portal.leads.bayut = [bayutLead(1)];
    portal.interfere = () => answer;
    await connect(site, 'agent', 'bayut', { apiKey: PULL_KEY });
    await runSync(site);
    expect([(await pulling('bayut')).failure, await test()]).toEqual([
      expect.stringContaining(words),
      expect.stringContaining(words),
    ]);

    portal.interfere = null;
    expect(await test()).toBeNull();
    await runSync(site);
    expect(await stored()).toHaveLength(1);
  },
  30_000,
);

it("rests an agent's own keys while they are in a firm", async () => {
  await connect(site, 'agent2', 'bayut', { apiKey: PULL_KEY });
  await runSync(site);
  const calls = portal.calls.length;
  await joinFirm(site, 'agent2');
  await runSync(site);
  expect(portal.calls).toHaveLength(calls);
  await site.call('agent2', 'PUT /api/agency/leave');
  await runSync(site);
  expect(portal.calls).toHaveLength(2 * calls);
});

it('finishes subscribing with a key for leads alone, and brings its leads', async () => {
  portal.scopes = ['leads:read'];
  portal.leads.finder = [finderLead(1)];
  await connect(site, 'agent', 'property-finder', FINDER_KEYS);
  await runSync(site);
  await runSync(site);
  const { activities } = await connectionOf(site, 'agent', 'property-finder');
  expect(activities.map(({ failure }) => failure)).toEqual([null, null, null]);
  expect([portal.webhooks.length, portal.sent(/^GET .webhooks/).length]).toEqual([3, 1]);
  expect(await stored()).toHaveLength(1);
});

it('keeps a WhatsApp user name, and gives the lead to the agent whom it names', async () => {
  for (const name of ['first', 'named']) await addMember(site, name);
  await site.call('named', 'PUT /api/profile', { businessEmail: portal.users[0].email });
  const sender = { contacts: [{ type: 'whatsappUsername', value: 'sara.k' }] };
  portal.leads.finder = [1, 2].map((id) => ({
    ...finderLead(id),
    sender,
    publicProfile: { id: 77 },
  }));
  await connect(site, 'agency', 'property-finder', FINDER_KEYS);
  await runSync(site);
  const lead = { name: 'sara.k', message: 'WhatsApp: sara.k', agentId: site.ids.named };
  expect(await stored()).toMatchObject([lead, lead]);
});

it('keeps the listing of a story, pushed or pulled', async () => {
  const story = (reference) => ({ story: { listing_reference: reference } });
  for (const kind of ['bayut', 'dubizzle'])
    await connect(site, 'agent', kind, { apiKey: PULL_KEY, hookSecret: HOOK_SECRET });
  await push(site, 'agent', 'bayut', { id: 'pushed', ...story('S-1') });
  portal.leads.bayut = [
    { lead: { id: 'pulled', channel: 'website', target: 'story' }, ...story('S-2') },
  ];
  portal.leads.dubizzle = { story_leads: [{ lead_id: 1, ...story('S-3') }] };
  await runSync(site);
  expect((await stored()).map((lead) => lead.quotedReference).sort()).toEqual([
    'S-1',
    'S-2',
    'S-3',
  ]);
});

it.each([
  ['two minutes apart', '2026-01-05T08:02:00Z', {}, 1],
  ['listed in UTC', '2026-01-05T12:00:00Z', {}, 1],
  ['an hour apart', '2026-01-05T09:00:00Z', {}, 2],
  ['about another listing', '2026-01-05T08:00:00Z', { listing: { reference: 'B' } }, 2],
  ['from someone else', '2026-01-05T08:00:00Z', { enquirer: { phone_number: '971501112222' } }, 2],
])(
  'counts a pushed and a pulled lead with different ids, %s',
  async (_what, time, other, count) => {
    const pushed = {
      id: 'other-id',
      received_at: time,
      enquirer: { phone_number: '971501234567' },
      listing: { reference: 'a' },
      ...other,
    };
    for (const isPushedFirst of [true, false]) {
      for (const table of ['inquiries', 'portalReceipts'])
        await site.db.deleteFrom(table).execute();
      portal.leads.bayut = [{ ...bayutLead(1), listing_details: { reference: 'A' } }];
      await connect(site, 'agent', 'bayut', { apiKey: PULL_KEY, hookSecret: HOOK_SECRET });
      if (isPushedFirst) await push(site, 'agent', 'bayut', pushed);
      await runSync(site);
      await push(site, 'agent', 'bayut', pushed);
      await runSync(site);
      expect(await stored()).toHaveLength(count);
      expect((await stored()).map(({ name }) => name)).toContain('Client 1');
    }
  },
);
