import {
  addBooking,
  addClient,
  addDeal,
  inDays,
  moveDeal,
  succeed,
} from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';
import { addMember } from '../../testing/test-firms';
import { INQUIRY } from '../../testing/test-inquiries';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const month = inDays(0).slice(0, 7);
const lastDay = new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0));
const PERIOD = { from: `${month}-01`, to: lastDay.toISOString().slice(0, 10) };

const get = (path, params, account = 'agency') =>
  succeed(
    site,
    account,
    `GET /api/agency/${path}?${new URLSearchParams({ ...PERIOD, ...params })}`,
  );
const put = (path, body) => succeed(site, 'agency', `PUT /api/agency/${path}`, { month, ...body });
const SPRING = { source: 'Facebook', campaign: 'Spring' };

beforeAll(async () => {
  for (const name of ['amal', 'omar']) await addMember(site, name);
  const leads = [];
  for (const [agent, fields] of [
    ['amal', SPRING],
    ['amal', { ...SPRING, source: 'fb' }],
    ['omar', SPRING],
    ['omar', { source: 'whatsapp' }],
    ['agent', SPRING],
  ])
    leads.push(await addClient(site, fields, agent));
  const [first, second, third] = leads;
  const now = new Date().toISOString();
  for (const outcome of ['no-answer', 'spoke'])
    await succeed(site, 'amal', `POST /api/enquiries/${first}/contacts`, { outcome });
  await succeed(site, 'omar', `POST /api/enquiries/${third}/viewings`, { startsAt: now });
  await succeed(site, 'omar', 'POST /api/tasks', { title: 'Late', dueAt: '2026-01-01T00:00:00Z' });
  await site.db
    .insertInto('inquiryEvents')
    .values({ inquiryId: second, kind: 'missed', fromId: site.ids.omar, createdAt: now })
    .execute();

  const deal = await addDeal(site, { inquiryId: first }, 'amal');
  const shares = ['amal', 'omar'].map((name, index) => ({
    memberId: site.ids[name],
    role: ['seller', 'referrer'][index],
    part: [75, 25][index],
    percent: 50,
  }));
  await succeed(site, 'agency', `PUT /api/deals/${deal.id}/shares`, { shares });
  expect((await moveDeal(site, deal, 'won', {}, 'amal')).status).toBe(200);
  await moveDeal(site, await addDeal(site, {}, 'omar'), 'won', {}, 'omar');
  await addBooking(site, {}, 'omar');
  await put('spend', { ...SPRING, amount: 1000 });
  await put('spend', { source: 'bayut', amount: 500 });
  await put('targets', { month: '2026-01', memberId: site.ids.amal, amount: 60_000 });
});

it("gives each agent's figures, and what each source cost", async () => {
  const { agents, sources, total } = await get('meeting');
  expect(agents).toMatchObject([
    {
      name: 'Test amal',
      leads: 2,
      missed: 0,
      calls: 2,
      response: 0,
      won: 1,
      commission: 30_000,
      target: 60_000,
    },
    {
      name: 'Test omar',
      leads: 2,
      missed: 1,
      overdue: 1,
      viewings: 1,
      open: 1,
      commission: 50_000,
      target: null,
    },
  ]);
  expect(sources).toMatchObject([
    { source: '', won: 1, commission: 40_000 },
    {
      ...SPRING,
      leads: 3,
      viewings: 1,
      won: 1,
      commission: 40_000,
      spend: 1000,
      costPerLead: 333.33,
      costPerDeal: 1000,
    },
    { source: 'bayut', leads: 0, spend: 500, costPerLead: null },
    { source: 'whatsapp', leads: 1, spend: null },
  ]);
  expect(total).toMatchObject({ leads: 4, commission: 80_000, spend: 1500, costPerLead: 500 });
  expect((await get('meeting', {}, 'agency2')).total).toMatchObject({
    leads: 0,
    calls: 0,
    spend: null,
  });
});

it('has each figure equal the list behind it', async () => {
  const { agents, sources, total } = await get('meeting');
  const rows = [
    [total, {}],
    ...agents.map((row) => [row, { agentId: row.id }]),
    ...sources.map((row) => [
      row,
      row.source ? { source: row.source, campaign: row.campaign } : { hasNoLead: true },
    ]),
  ];
  for (const figure of [
    'leads',
    'missed',
    'response',
    'calls',
    'overdue',
    'viewings',
    'open',
    'won',
    'commission',
  ]) {
    expect(total[figure]).not.toBe(figure === 'response' ? null : 0);
    for (const [row, scope] of rows.filter(([each]) => figure in each)) {
      const { content, totalElements } = await get('meeting/list', { figure, ...scope });
      const values = content.map(({ value }) => value);
      const listed = {
        commission: values.reduce((sum, value) => sum + value, 0),
        response: values[0] ?? null,
      };
      expect([figure, scope, row[figure]]).toEqual([
        figure,
        scope,
        figure in listed ? listed[figure] : totalElements,
      ]);
    }
  }
  expect((await get('meeting/list', { figure: 'leads', size: 3 })).totalElements).toBe(4);
});

it('shows spend and targets for a whole month alone, and takes them back at 0', async () => {
  expect((await get('meeting', { to: `${month}-07` })).total).toMatchObject({
    spend: null,
    target: null,
  });
  await put('spend', { source: 'bayut', amount: 0 });
  await put('targets', { memberId: site.ids.amal, amount: 0 });
  expect((await get('meeting')).total).toMatchObject({ spend: 1000, target: null });
  expect((await get('meeting', { from: '2026-02-01', to: '2026-02-28' })).total.target).toBe(
    60_000,
  );
});

it.each([
  [{ utm_source: 'ig', utm_campaign: 'Launch' }, 'Instagram', 'Launch'],
  [{ utm_source: 'radio' }, 'Radio', null],
  [{ utm_source: 'anything at all', utm_campaign: 'x'.repeat(999) }, 'website', null],
])("gives an inquiry with the link's tags %j the source %s", async (tags, source, campaign) => {
  await succeed(site, 'agency', 'PUT /api/enquiries/sources', { sources: ['Radio'] });
  const propertyId = (await addPublicListing(site, {}, 'amal')).id;
  const { id } = await succeed(site, null, 'POST /api/enquiries', {
    ...INQUIRY,
    propertyId,
    ...tags,
  });
  expect(await succeed(site, 'agency', `GET /api/enquiries/${id}`)).toMatchObject({
    source,
    campaign,
    status: 'NEW',
  });
});

it('lets an agent choose among the sources, and only a manager change them', async () => {
  await expect(addClient(site, { source: 'Billboard' }, 'amal')).rejects.toThrow(/400.*Radio/);
  const set = async (account, sources) =>
    (await site.call(account, 'PUT /api/enquiries/sources', { sources })).status;
  expect([await set('amal', []), await set('agency', ['WhatsApp'])]).toEqual([403, 400]);
});

it('can keep exports of leads to the managers', async () => {
  const exports = () =>
    Promise.all(
      ['amal', 'agency', 'agent'].map(
        async (account) => (await site.call(account, 'GET /api/enquiries/export-csv')).status,
      ),
    );
  expect(await exports()).toEqual([200, 200, 200]);
  await succeed(site, 'agency', 'PATCH /api/agency', { keepsExports: true });
  expect(await exports()).toEqual([403, 200, 200]);
});

it('counts an imported lead as new by its own date, and never if it came with none', async () => {
  const count = async () => (await get('meeting')).total.leads;
  const before = await count();
  const file = `Name,Phone,Created\nDated,0501110001,${PERIOD.from} 00:00\nUndated,0501110002,`;
  const { body } = await site.call(
    'amal',
    'POST /api/imports/leads',
    fileForm(file, 'leads.csv', 'text/csv', { timeZone: 'Asia/Dubai' }),
  );
  const added = site.db.selectFrom('inquiries').select('id').where('importId', '=', body.importId);
  expect([(await added.execute()).length, await count()]).toEqual([2, before + 1]);
});
