import fc from 'fast-check';
import { contactOf, inDays, succeed } from '../../../testing/test-deals';
import { addMember } from '../../../testing/test-firms';
import { addPublicListing } from '../../../testing/test-listings';
import { setUpSite } from '../../../testing/test-site';
import { runDueJobs } from '../../../platform/jobs/job-worker';
import { receiveLead } from '../outside-leads';
import { unansweredLeads } from './unanswered-leads';

const site = setUpSite();
const MEMBERS = ['amal', 'badr', 'dina'];
let people = 0;
const newPhone = () => `+971 50 600 ${1000 + (people += 1)}`;
const duty = (name, isOnDuty) => succeed(site, name, 'PUT /api/agency/duty', { isOnDuty });
const settings = (body) => succeed(site, 'agency', 'PATCH /api/agency', body);
const receive = (phone, more = {}, listingId = null) =>
  site.db.transaction().execute((trx) =>
    receiveLead(trx, site.ids.agency, listingId, {
      name: 'Buyer',
      phone,
      email: null,
      message: null,
      portal: null,
      channel: null,
      quotedReference: null,
      receivedAt: new Date(),
      ...more,
    }),
  );
const agentOf = async (id) => (await succeed(site, 'agency', `GET /api/enquiries/${id}`)).agentName;
const miss = async (id) => {
  const { agentId } = await succeed(site, 'agency', `GET /api/enquiries/${id}`);
  await unansweredLeads.run(site.app, { agencyId: site.ids.agency, agentId, ids: [id] });
};
let listing;

beforeAll(async () => {
  for (const name of MEMBERS) await addMember(site, name);
  await addMember(site, 'boss', { role: 'manager' });
  listing = await addPublicListing(site, {}, 'dina');
});

it("goes to the listing's agent, the one named, the one who has the person, and then in turn", async () => {
  const phone = newPhone();
  const agentNames = ['badr@example.com'];
  expect(await agentOf(await receive(phone))).toBe('Test amal');
  expect(await agentOf(await receive(phone))).toBe('Test amal');
  expect(await agentOf(await receive(phone, { agentNames }))).toBe('Test badr');
  const ofListing = await receive(phone, { agentNames }, listing.id);
  expect(await agentOf(ofListing)).toBe('Test dina');
  const { colleague } = await succeed(site, 'dina', `GET /api/enquiries/${ofListing}/page`);
  expect(colleague).toEqual({
    agentName: 'Test amal',
    since: expect.stringMatching(/^\d{4}-\d\d$/),
  });

  await settings({ keepsRepeats: true });
  expect(await agentOf(await receive(phone, {}, listing.id))).toBe('Test amal');
  await settings({ keepsRepeats: false });
  const turns = [];
  for (let turn = 0; turn < 4; turn += 1) turns.push(await agentOf(await receive(newPhone())));
  expect(turns).toEqual(['Test badr', 'Test dina', 'Test amal', 'Test badr']);
});

it('keeps a language for its members while one of them is on duty', async () => {
  await settings({ reservedLeads: [{ trait: 'ar', memberIds: [site.ids.badr] }] });
  const arabic = async () => agentOf(await receive(newPhone(), { message: 'هل الشقة متاحة؟' }));
  expect([await arabic(), await arabic()]).toEqual(['Test badr', 'Test badr']);
  await duty('badr', false);
  expect(await arabic()).toMatch(/amal|dina/);
  await duty('badr', true);
});

it('tells whoever misses a lead, and counts it against them', async () => {
  await settings({ answerMinutes: 15, onUnanswered: 'pass-on' });
  const id = await receive(newPhone(), { agentNames: ['Test amal'] });
  await miss(id);
  const toName = await agentOf(id);
  const { timeline } = await succeed(site, 'agency', `GET /api/enquiries/${id}/activity`);
  expect(timeline).toMatchObject([
    { kind: 'assigned', fromName: 'Test amal', toName },
    { kind: 'missed', fromName: 'Test amal' },
  ]);
  expect((await succeed(site, 'amal', 'GET /api/notifications')).latest[0]).toMatchObject({
    title: `Your lead went to ${toName}`,
    detail: `#${id}`,
  });
  expect((await succeed(site, 'agency', 'GET /api/agency/audit')).content[0].detail).toMatchObject({
    to: toName,
    moved: [{ kind: 'lead', name: `#${id}`, from: 'Test amal' }],
  });
  const day = (days) => new Date(Date.now() + days * 864e5).toISOString().slice(0, 10);
  const { agents } = await succeed(
    site,
    'agency',
    `GET /api/agency/performance?from=${day(-2)}&to=${day(2)}`,
  );
  expect(agents.filter(({ missed }) => missed > 0)).toMatchObject([
    { name: 'Test amal', missed: 1 },
  ]);
});

it("lets a colleague's listing be chosen, and tells its agent of a viewing", async () => {
  const { id } = await succeed(site, 'amal', 'POST /api/enquiries/leads', {
    source: 'call',
    name: 'Sam',
    phone: newPhone(),
    propertyId: listing.id,
  });
  await succeed(site, 'amal', `POST /api/enquiries/${id}/viewings`, {
    startsAt: '2090-06-05T10:00:00Z',
  });
  expect((await succeed(site, 'dina', 'GET /api/notifications')).latest[0]).toMatchObject({
    title: `A colleague will show ${listing.name}`,
    detail: 'Test amal · 2090-06-05 14:00',
  });

  await succeed(site, 'dina', `PUT /api/property/${listing.id}/private`, {
    unitNumber: '1204',
    keys: 'With the guard',
  });
  const card = async (name) =>
    (
      await succeed(
        site,
        name,
        'GET /api/viewings?from=2090-06-05T00:00:00Z&until=2090-06-06T00:00:00Z',
      )
    )[0];
  expect(await card('amal')).toMatchObject({
    unitNumber: null,
    keys: null,
    listingAgentName: 'Test dina',
    destination: expect.any(String),
  });
  expect(await card('boss')).toMatchObject({ unitNumber: '1204', keys: 'With the guard' });
});

it('keeps a portal for its members, and forgets one who is no member', async () => {
  const { reservedLeads } = await settings({
    reservedLeads: [
      { trait: 'ar', memberIds: [site.ids.badr] },
      { trait: 'bayut', memberIds: [site.ids.dina, site.ids.agent2] },
    ],
  });
  expect(reservedLeads[1].memberIds).toEqual([site.ids.dina]);
  const fromBayut = async () => agentOf(await receive(newPhone(), { portal: 'bayut' }));
  expect([await fromBayut(), await fromBayut()]).toEqual(['Test dina', 'Test dina']);
});

it('has a manager off duty until they say otherwise', async () => {
  const isOnDuty = async (name) => (await succeed(site, name, 'GET /api/today')).isOnDuty;
  expect([await isOnDuty('amal'), await isOnDuty('boss'), await isOnDuty('agent')]).toEqual([
    true,
    false,
    null,
  ]);
  await duty('boss', true);
  expect(await agentOf(await receive(newPhone()))).toBe('Test boss');
  await duty('boss', false);
});

it("tells whoever adds a colleague's client who has them, and nothing more", async () => {
  const phone = newPhone();
  await receive(phone, { name: 'Private Name', agentNames: ['Test amal'] });
  const told = (name) =>
    succeed(site, name, `GET /api/enquiries/same-contact?${new URLSearchParams({ phone })}`);
  expect(await told('badr')).toEqual({
    total: 0,
    items: [],
    colleague: { agentName: 'Test amal', since: inDays(0).slice(0, 7) },
  });
  expect([(await told('amal')).colleague, (await told('agent')).colleague]).toEqual([null, null]);
});

it('tells whoever loses a listing and a lead, once, and records from whom and to whom', async () => {
  const lost = await addPublicListing(site, {}, 'amal');
  const id = await receive(newPhone(), {}, lost.id);
  await succeed(site, 'boss', 'PUT /api/agency/assignments', {
    agentId: site.ids.badr,
    listingIds: [lost.id],
    leadIds: [id],
  });
  const { latest } = await succeed(site, 'amal', 'GET /api/notifications');
  expect(
    latest.filter(({ title }) => title === 'Listings and leads of yours went to Test badr'),
  ).toMatchObject([{ detail: `${lost.reference} ${lost.name}, #${id} ${lost.name}` }]);
  expect((await succeed(site, 'badr', `GET /api/enquiries/${id}/page`)).timeline).toMatchObject([
    { kind: 'assigned', fromName: 'Test amal', toName: 'Test badr', authorName: 'Test boss' },
  ]);
  const [handOver] = await succeed(site, 'badr', `GET /api/property/${lost.id}/history`);
  expect(handOver.changes).toMatchObject([
    { field: 'agentId', before: 'Test amal', after: 'Test badr' },
  ]);
  expect((await succeed(site, 'agency', 'GET /api/agency/audit')).content[0].detail.moved).toEqual([
    { kind: 'listing', name: lost.reference, from: 'Test amal' },
    { kind: 'lead', name: `#${id}`, from: 'Test amal' },
  ]);
});

it("runs the time to answer in the firm's working hours", async () => {
  const opens = inDays(2);
  await settings({
    workingHours: { days: [new Date(opens).getUTCDay()], from: '09:00', until: '18:00' },
  });
  await receive(newPhone());
  await settings({ workingHours: null });
  const { dueAt } = await site.db
    .selectFrom('jobs')
    .select('dueAt')
    .where('kind', '=', 'unanswered-leads')
    .orderBy('id', 'desc')
    .executeTakeFirst();
  expect(dueAt.slice(0, 16)).toBe(`${opens}T05:15`);
  const backwards = { days: [1], from: '18:00', until: '09:00' };
  expect((await site.call('agency', 'PATCH /api/agency', { workingHours: backwards })).status).toBe(
    400,
  );
});

it('counts no miss for someone who must not be contacted', async () => {
  const id = await receive(newPhone(), { agentNames: ['Test amal'] });
  await succeed(site, 'amal', `PATCH /api/contacts/${await contactOf(site, id, 'amal')}`, {
    doNotContact: true,
  });
  await miss(id);
  expect((await succeed(site, 'amal', `GET /api/enquiries/${id}/page`)).timeline).toEqual([]);
});

it("plans a retry by the firm's own days", async () => {
  await settings({ retryDays: [5, 2] });
  const id = await receive(newPhone(), { agentNames: ['Test amal'] });
  const { followUpAt } = await succeed(site, 'amal', `POST /api/enquiries/${id}/contacts`, {
    outcome: 'no-answer',
  });
  expect(followUpAt).toBe(`${inDays(2)}T06:00:00.000Z`);
});

it("leaves no lead unassigned while anyone is on duty, and a person's open leads with no listing with one agent", async () => {
  const step = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({
        asks: fc.nat(2),
        isListed: fc.boolean(),
        message: fc.constantFrom('Hello', 'مرحبا'),
      }),
    },
    {
      weight: 2,
      arbitrary: fc.record({ onDuty: fc.subarray([...MEMBERS, 'boss'], { maxLength: 2 }) }),
    },
    { weight: 1, arbitrary: fc.record({ misses: fc.nat(20) }) },
    { weight: 1, arbitrary: fc.record({ closes: fc.nat(20) }) },
  );
  const run = async (keepsRepeats, steps) => {
    await settings({ keepsRepeats });
    const [phones, ids] = [[newPhone(), newPhone(), newPhone()], []];
    let onDuty;
    for (const { asks, isListed, message, misses, closes, ...shift } of [
      { onDuty: [] },
      ...steps,
    ]) {
      onDuty = shift.onDuty ?? onDuty;
      if (shift.onDuty)
        for (const name of [...MEMBERS, 'boss']) await duty(name, onDuty.includes(name));
      if (asks !== undefined)
        ids.push(await receive(phones[asks], { message }, isListed ? listing.id : null));
      if (misses !== undefined && ids.length > 0) await miss(ids[misses % ids.length]);
      if (closes !== undefined && ids.length > 0)
        await succeed(site, 'agency', `PATCH /api/enquiries/${ids[closes % ids.length]}`, {
          status: 'CLOSED',
        });
      await runDueJobs(site.app);

      const open = await site.db
        .selectFrom('inquiries')
        .selectAll()
        .where('phone', 'in', phones)
        .where('status', '=', 'NEW')
        .execute();
      const assigned = open.filter(({ agentId }) => agentId !== site.ids.agency);
      if (onDuty.length > 0) expect(assigned).toEqual(open);
      for (const phone of phones) {
        const theirs = assigned.filter((lead) => lead.phone === phone && lead.propertyId === null);
        expect(new Set(theirs.map(({ agentId }) => agentId)).size).toBeLessThanOrEqual(1);
      }
    }
  };
  await fc.assert(
    fc.asyncProperty(fc.boolean(), fc.array(step, { minLength: 8, maxLength: 14 }), run),
    { seed: 27, numRuns: 15, endOnFailure: true },
  );
}, 60_000);
