import { addMember, joinFirm } from '../../testing/test-firms';
import { addInquiry, LEAD } from '../../testing/test-inquiries';
import {
  addListing,
  addProject,
  addPublicListing,
  LISTING,
  search,
} from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const listings = {};
const leads = {};

const namesIn = (made, ids) => Object.keys(made).filter((name) => ids.includes(made[name]));
const idsOf = (rows) => rows.map(({ id }) => id);

async function namesAnswered(made, call) {
  const names = [];
  for (const [name, id] of Object.entries(made))
    if ((await call(id)).status < 300) names.push(name);
  return names;
}

async function addLeadAs(account, name, fields = {}) {
  leads[name] = (
    await site.call(account, 'POST /api/enquiries/leads', { ...LEAD, name, ...fields })
  ).body.id;
}

/** `agent` brought some things into the firm, and `leaver` left for the rival with theirs. */
beforeAll(async () => {
  await site.addAccount('leaver', 5);
  for (const [account, name] of [
    ['agent', 'brought'],
    ['leaver', 'takenAlong'],
  ]) {
    listings[name] = (await addListing(site, { name }, account)).id;
    await addLeadAs(account, name);
    await joinFirm(site, account);
  }
  for (const role of ['manager', 'coordinator']) await addMember(site, role, { role });
  await addMember(site, 'colleague');
  await addMember(site, 'rival-manager', { agency: 'agency2', role: 'manager' });

  listings.firms = (await addListing(site, { name: 'firms' })).id;
  listings.leftBehind = (await addListing(site, { name: 'leftBehind' }, 'leaver')).id;
  await addLeadAs('agent', 'firms');
  const { id: propertyId } = await addPublicListing(site, { name: 'Advert' }, 'leaver');
  leads.leftBehind = await addInquiry(site, { propertyId, name: 'leftBehind' });
  await joinFirm(site, 'leaver', 'agency2');
});

describe.each([
  ['agency', ['firms', 'leftBehind'], ['firms', 'leftBehind']],
  ['manager', ['firms', 'leftBehind'], ['firms', 'leftBehind']],
  ['coordinator', ['firms', 'leftBehind'], []],
  ['agent', ['brought', 'firms'], ['brought', 'firms']],
  ['colleague', [], []],
  ['leaver', ['takenAlong'], ['takenAlong']],
  ['agency2', [], []],
  ['rival-manager', [], []],
  ['developer', [], []],
])('%s', (account, ownListings, ownLeads) => {
  const get = async (url) => (await site.call(account, `GET ${url}`)).body;

  it(`finds, reads and changes the unapproved listings ${JSON.stringify(ownListings)}`, async () => {
    const { content, totalElements } = (await search(site, account, 'listingStatus.id!=1')).body;
    expect([namesIn(listings, idsOf(content)), totalElements]).toEqual([
      ownListings,
      ownListings.length,
    ]);
    for (const call of [
      (id) => site.call(account, `GET /api/property/${id}`),
      (id) => site.call(account, `GET /api/property/${id}/history`),
      (id) =>
        site.call(account, 'PUT /api/property', {
          ...LISTING,
          id,
          name: namesIn(listings, [id])[0],
        }),
      (id) =>
        site.call(account, `PUT /api/property/availability/${id}`, { availability: 'available' }),
      (id) => site.call(account, 'PUT /api/property/prices', { listings: [{ id, amount: 7 }] }),
    ])
      expect(await namesAnswered(listings, call)).toEqual(ownListings);
  });

  it(`lists, counts, exports, reads and changes the leads ${JSON.stringify(ownLeads)}`, async () => {
    const { content, counts, totalElements } = await get('/api/enquiries/search');
    expect(totalElements).toBe(ownLeads.length);
    const csv = await get('/api/enquiries/export-csv');
    expect({
      searched: namesIn(leads, idsOf(content)),
      listed: namesIn(leads, idsOf(await get('/api/enquiries'))),
      exported: Object.keys(leads).filter((name) => csv.includes(name)),
      counted: [counts.total, (await get('/api/enquiries/weekly')).count],
      read: await namesAnswered(leads, (id) =>
        site.call(account, `GET /api/enquiries/${id}/activity`),
      ),
      changed: await namesAnswered(leads, (id) =>
        site.call(account, `PATCH /api/enquiries/note/${id}`, { note: 'Hi' }),
      ),
    }).toEqual({
      ...{
        searched: ownLeads,
        listed: ownLeads,
        exported: ownLeads,
        read: ownLeads,
        changed: ownLeads,
      },
      counted: [ownLeads.length, ownLeads.length],
    });
  });

  it('is told of the leaver only as a manager, and of no lead of another', async () => {
    const { latest } = await get('/api/notifications');
    expect(latest.some(({ title }) => title === 'Test leaver left your team')).toBe(
      ['agency', 'manager'].includes(account),
    );
    expect(latest.filter(({ detail }) => detail === 'leftBehind')).toEqual([]);
  });

  it("exports the firm's data only as a manager, and none of a rival's", async () => {
    const { status, body } = await site.call(account, 'GET /api/agency/export');
    const isManager = /agency|manager/i.test(account);
    expect(status).toBe(isManager ? 200 : 403);
    if (!isManager) return;
    expect([namesIn(listings, idsOf(body.listings)), namesIn(leads, idsOf(body.leads))]).toEqual([
      ownListings,
      ownLeads,
    ]);
  });
});

it("shows a colleague the firm's live stock, and a coordinator all that is the firm's, with its agent", async () => {
  const stockOf = async (account, query = '') =>
    (await site.call(account, `GET /api/agency/stock${query}`)).body.content.map(
      ({ name, agentName, canChange }) => [name, agentName, canChange],
    );
  expect([await stockOf('colleague'), await stockOf('rival-manager')]).toEqual([
    [['Advert', null, false]],
    [],
  ]);
  expect(await stockOf('coordinator')).toEqual([
    ['Advert', null, true],
    ['leftBehind', null, true],
    ['firms', 'Test agent', true],
  ]);
  expect(await stockOf('coordinator', `?agentId=${site.ids.agent}`)).toEqual([
    ['firms', 'Test agent', true],
  ]);

  const exported = (account) =>
    site.call(account, `GET /api/agency/stock/export-csv?agentId=${site.ids.agent}`);
  expect((await exported('coordinator')).body.trim().split('\r\n').slice(1)).toEqual([
    expect.stringContaining(',Test agent,firms,'),
  ]);
  expect((await exported('colleague')).status).toBe(403);
});

it("filters a manager's leads by agent, and names the agent in the export", async () => {
  const { body } = await site.call(
    'manager',
    `GET /api/enquiries/export-csv?agentId=${site.ids.agent}`,
  );
  expect(body.trim().split('\r\n')).toEqual([
    expect.stringMatching(/,Agent,Portal,Channel,Campaign$/),
    expect.stringMatching(/,firms,.*,Test agent,,,$/),
  ]);
});

it("leaves the firm's listings out of a leaver's export and counts", async () => {
  const { body: csv } = await site.call('leaver', 'GET /api/property/export-csv');
  expect(['takenAlong', 'leftBehind', 'Advert'].filter((name) => csv.includes(name))).toEqual([
    'takenAlong',
  ]);
  expect((await site.call('leaver', 'GET /api/property/counts')).body).toEqual({
    approved: 0,
    pending: 1,
    rejected: 0,
  });
});

it.each([
  ['manager', ['see-firm-stock', 'edit-firm-stock', 'manage-firm'], [200, 200, 200]],
  ['coordinator', ['see-firm-stock', 'edit-firm-stock'], [200, 403, 403]],
  ['colleague', ['see-firm-stock'], [403, 403, 403]],
  ['rival-manager', ['see-firm-stock', 'edit-firm-stock', 'manage-firm'], [400, 400, 404]],
])(
  '%s has %j, and is answered %j on assigning a listing, a lead, and changing a member',
  async (account, grants, statuses) => {
    const agentId = site.ids.agent;
    const answers = [
      await site.call(account, 'PUT /api/agency/assignments', {
        agentId,
        listingIds: [listings.firms],
      }),
      await site.call(account, 'PUT /api/agency/assignments', { agentId, leadIds: [leads.firms] }),
      await site.call(account, `PATCH /api/agency/team/${agentId}`, { role: 'agent' }),
    ];
    expect(answers.map(({ status }) => status)).toEqual(statuses);
    const { profile } = (await site.call(account, 'GET /api/profile')).body.data;
    expect(profile.grants.filter((grant) => /firm-stock|manage-firm/.test(grant))).toEqual(grants);
  },
);

it("lets managers approve their firm's own listings, once an admin allows it", async () => {
  const approve = async (account, name) =>
    (await site.call(account, `PUT /api/property/status/${listings[name]}`, { id: 1 })).status;
  expect(await approve('manager', 'firms')).toBe(403);
  for (const agency of ['agency', 'agency2'])
    await site.call('admin', `PATCH /api/admin/agencies/${site.ids[agency]}`, {
      approvesOwn: true,
    });
  for (const account of ['agent', 'coordinator']) expect(await approve(account, 'firms')).toBe(403);
  expect([await approve('rival-manager', 'firms'), await approve('manager', 'brought')]).toEqual([
    404, 404,
  ]);
  expect(await approve('manager', 'firms')).toBe(200);
  const reject = await site.call('rival-manager', `PUT /api/property/reject/${listings.firms}`, {
    reason: 'No',
  });
  expect(reject.status).toBe(403);
});

it('tells no rival or colleague that an edit of a public listing waits', async () => {
  await site.call('agent', 'PUT /api/property/prices', {
    listings: [{ id: listings.firms, amount: 8 }],
    keepLive: true,
  });
  const found = [];
  for (const account of ['agent', 'manager', 'admin', 'colleague', 'rival-manager', 'developer'])
    found.push((await search(site, account, 'pendingEdit.listingStatus.id>0')).body.totalElements);
  expect(found).toEqual([1, 1, 1, 0, 0, 0]);
});

describe("a project's developer", () => {
  let inquiry;
  const asDeveloper = async (url) =>
    (await site.call('developer', `GET /api/enquiries${url}`)).body;

  beforeAll(async () => {
    const { id: propertyId } = await addListing(site, { projectIdOfThis: await addProject(site) });
    await site.call('developer', `PUT /api/property/developer/approve/${propertyId}`);
    await site.call('admin', `PUT /api/property/status/${propertyId}`, { id: 1 });
    inquiry = await addInquiry(site, { propertyId });
    for (const source of ['call', 'website'])
      await addLeadAs('agent', source, { propertyId, source });
    await site.call('agent', `PATCH /api/enquiries/note/${inquiry}`, { note: 'Budget is higher' });
  });

  it("sees only what the public page sent, and none of the firm's notes", async () => {
    expect(await asDeveloper('')).toMatchObject([{ id: inquiry, note: null }]);
    for (const url of ['/export-csv', `/${inquiry}/activity`])
      expect(JSON.stringify(await asDeveloper(url))).not.toContain('Budget');
    expect([
      (await asDeveloper('/search?q=budget')).totalElements,
      (await asDeveloper('/search?q=available')).totalElements,
    ]).toEqual([0, 1]);
  });

  it('is told of the unit and of that inquiry', async () => {
    const { latest } = (await site.call('developer', 'GET /api/notifications')).body;
    expect(latest.map(({ title }) => title)).toEqual([
      'New inquiry about Marina two-bed',
      'Marina two-bed awaits your review',
    ]);
  });

  it('keeps a note of their own, which replaces none', async () => {
    await site.call('developer', `PATCH /api/enquiries/note/${inquiry}`, {
      note: 'Sent a brochure',
    });
    expect((await asDeveloper(`/${inquiry}`)).note).toBe('Sent a brochure');
    expect((await site.call('agent', `GET /api/enquiries/${inquiry}`)).body.note).toBe(
      'Budget is higher',
    );
  });
});
