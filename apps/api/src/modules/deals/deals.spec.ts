import { addClient, addDeal, contactOf, inDays, moveDeal, succeed } from '../../testing/test-deals';
import { addMember, joinFirm } from '../../testing/test-firms';
import { addPublicListing } from '../../testing/test-listings';
import { addAdvert, fetchFeed } from '../../testing/test-portals';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite({ PUBLIC_URL: 'https://panel.example.com' });

const RENTAL = { saleType: { id: 2 }, amount: 60_000 };
const get = (path, account = 'agent') => succeed(site, account, `GET /api/${path}`);
const availabilityOf = async ({ listingId }) =>
  (await get(`property/${listingId}`, 'admin')).availability;
const statusOf = async ({ inquiryId }) => (await get(`enquiries/${inquiryId}`)).status;

it('splits the commission, and reads it back', async () => {
  const deal = await addDeal(site, {
    price: 2_000_000,
    feePercent: 2,
    coBrokerPercent: 50,
    agentPercent: 50,
  });
  expect(deal.commission).toEqual({
    fee: 40_000,
    vat: 2000,
    coBroker: 20_000,
    agent: 10_000,
    firm: 10_000,
  });
  const changed = await succeed(site, 'agent', `PATCH /api/deals/${deal.id}`, {
    price: 9_999_999_999.99,
    feePercent: 2.5,
  });
  expect(changed.commission).toEqual({
    fee: 250_000_000,
    vat: 12_500_000,
    coBroker: 125_000_000,
    agent: 62_500_000,
    firm: 62_500_000,
  });
  expect(await get(`deals/${deal.id}`)).toEqual(changed);
});

it.each([
  { price: 0 },
  { price: 100.001 },
  { price: '2m' },
  { feePercent: 101 },
  { agentPercent: -1 },
])('refuses %j under its field', async (terms) => {
  const { status, body } = await site.call('agent', 'POST /api/deals', {
    listingId: 1,
    price: 1000,
    ...terms,
  });
  expect([status, body.errors[0].field]).toEqual([400, Object.keys(terms)[0]]);
});

it("sets the listing's availability and the lead's status at each stage, and takes them back", async () => {
  const deal = await addDeal(site, { inquiryId: await addClient(site, { source: 'portal' }) });
  const steps = [[await availabilityOf(deal), await statusOf(deal)]];
  for (const stage of ['agreed', 'contract', 'won', 'contract', 'lost']) {
    await moveDeal(site, deal, stage, { reason: 'No mortgage' });
    steps.push([await availabilityOf(deal), await statusOf(deal)]);
  }
  expect(steps).toEqual([
    ['available', 'IN_PROGRESS'],
    ['under-offer', 'IN_PROGRESS'],
    ['under-offer', 'IN_PROGRESS'],
    ['sold', 'RESOLVED'],
    ['under-offer', 'IN_PROGRESS'],
    ['available', 'CLOSED'],
  ]);
  expect((await get(`property/${deal.listingId}/history`))[0]).toMatchObject({
    type: 'available',
    cause: 'deal',
  });
  expect(await get(`contacts/${await contactOf(site, deal.inquiryId)}/timeline`)).toMatchObject([
    { kind: 'lost', text: 'No mortgage' },
    { kind: 'offer', amount: 2_000_000 },
    { kind: 'lead' },
  ]);
});

it("takes a won deal's listing out of a portal's feed", async () => {
  const { id, reference } = await addAdvert(site, 'agent');
  const isInFeed = async () =>
    (await fetchFeed(site, 'agent', 'property-finder')).body.includes(reference);
  const deal = await addDeal(site, { listingId: id });
  expect(await isInFeed()).toBe(true);
  await moveDeal(site, deal, 'won');
  expect(await isInFeed()).toBe(false);
});

it('wants a reason for a loss, and the version that is stored', async () => {
  const deal = await addDeal(site);
  expect((await moveDeal(site, deal, 'lost')).body.errors).toMatchObject([{ field: 'reason' }]);
  await moveDeal(site, deal, 'agreed', { version: deal.version });
  expect((await moveDeal(site, deal, 'won', { version: deal.version })).body.code).toBe(
    'stale-version',
  );
});

it('lets only one of two deals win a listing, even at the same moment', async () => {
  const first = await addDeal(site);
  const second = await addDeal(site, { listingId: first.listingId });
  const answers = await Promise.all([first, second].map((deal) => moveDeal(site, deal, 'won')));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  await moveDeal(site, answers[0].status === 200 ? second : first, 'lost', { reason: 'Outbid' });
  expect(await availabilityOf(first)).toBe('sold');

  await succeed(site, 'agent', 'PUT /api/property/availability', {
    listings: [{ id: first.listingId, availability: 'withdrawn' }],
  });
  expect((await moveDeal(site, answers[0].status === 200 ? second : first, 'won')).status).toBe(
    409,
  );
});

it("wins a renewal while the home stays rented, but not a second deal on this month's letting", async () => {
  const { id: listingId } = await addPublicListing(site, RENTAL);
  const first = await addDeal(site, { listingId });
  await moveDeal(site, first, 'won');
  const second = await addDeal(site, { listingId });
  expect((await moveDeal(site, second, 'won')).status).toBe(409);

  await site.db
    .updateTable('deals')
    .set({ closedAt: `${inDays(-300)}T00:00:00.000Z` })
    .where('id', '=', first.id)
    .execute();
  for (const stage of ['agreed', 'won'])
    expect([(await moveDeal(site, second, stage)).status, await availabilityOf(second)]).toEqual([
      200,
      'rented',
    ]);
});

it('holds a listing until the last agreed deal lets go', async () => {
  const first = await addDeal(site);
  const second = await addDeal(site, { listingId: first.listingId });
  for (const deal of [first, second]) await moveDeal(site, deal, 'agreed');
  await moveDeal(site, first, 'lost', { reason: 'Withdrew' });
  expect(await availabilityOf(first)).toBe('under-offer');
  await succeed(site, 'agent', `DELETE /api/deals/${second.id}`);
  expect(await availabilityOf(first)).toBe('available');
});

it('prices a deal at its latest offer, and goes back when that is removed', async () => {
  const { id } = await addDeal(site);
  const countered = await succeed(site, 'agent', `POST /api/deals/${id}/offers`, {
    party: 'owner',
    amount: 2_100_000,
  });
  expect(countered).toMatchObject({ price: 2_100_000, commission: { fee: 42_000 } });
  expect(
    await succeed(site, 'agent', `DELETE /api/deals/${id}/offers/${countered.offers[0].id}`),
  ).toMatchObject({ price: 2_000_000 });
  await moveDeal(site, { id }, 'agreed');
  expect((await site.call('agent', `POST /api/deals/${id}/offers`, { amount: 5 })).status).toBe(
    409,
  );
});

it('takes a payment only for a won deal, which then stays as it is, and outlives its listing', async () => {
  const deal = await addDeal(site);
  const pay = async (paidOn) =>
    (await site.call('agent', `PUT /api/deals/${deal.id}/payment`, { paidOn })).status;
  expect(await pay(inDays(0))).toBe(409);
  await moveDeal(site, deal, 'won');
  expect([await pay(inDays(1)), await pay(inDays(-365)), await pay(inDays(0))]).toEqual([
    400, 400, 200,
  ]);
  for (const [route, body] of [['PATCH', { price: 5 }], ['DELETE']])
    expect((await site.call('agent', `${route} /api/deals/${deal.id}`, body)).status).toBe(409);
  expect((await moveDeal(site, deal, 'offer')).status).toBe(409);

  await succeed(site, 'agent', `DELETE /api/property/${deal.listingId}`);
  expect(await get(`deals/${deal.id}`)).toMatchObject({
    listingId: null,
    listingName: 'Marina two-bed',
    commission: deal.commission,
  });
});

describe('in a firm', () => {
  beforeAll(async () => {
    await addMember(site, 'lister');
    await addMember(site, 'closer');
  });

  it("starts from the firm's defaults, which only a manager changes, and which leave earlier deals alone", async () => {
    const rent = async () =>
      addDeal(
        site,
        { price: 60_000, listingId: (await addPublicListing(site, RENTAL, 'lister')).id },
        'lister',
      );
    const earlier = await rent();
    const defaults = {
      salePercent: 2,
      rentPercent: 5,
      minimumRentFee: 5000,
      vatPercent: 5,
      agentPercent: 60,
    };
    expect((await site.call('lister', 'PUT /api/commission/defaults', defaults)).status).toBe(403);
    await succeed(site, 'agency', 'PUT /api/commission/defaults', defaults);

    const later = await rent();
    expect(later.commission).toEqual({ fee: 5000, vat: 250, coBroker: 0, agent: 3000, firm: 2000 });
    expect((await get(`deals/${earlier.id}`, 'lister')).commission).toMatchObject({
      fee: 3000,
      agent: 1500,
    });
    await moveDeal(site, later, 'won', {}, 'lister');
    expect(await availabilityOf(later)).toBe('rented');
  });

  it("tells the managers' audit trail of a change to the firm's share, and of a payment", async () => {
    const { id: listingId, reference } = await addPublicListing(site, {}, 'lister');
    const deal = await addDeal(site, { listingId, feePercent: 2, coBrokerPercent: 0 }, 'lister');
    await succeed(site, 'agency', `PATCH /api/deals/${deal.id}`, { agentPercent: 50 });
    await moveDeal(site, deal, 'won', {}, 'lister');
    await succeed(site, 'agency', `PATCH /api/deals/${deal.id}`, { agentPercent: 100 });
    await succeed(site, 'agency', `PUT /api/deals/${deal.id}/payment`, { paidOn: inDays(0) });
    expect((await get('agency/audit', 'agency')).content.slice(0, 2)).toMatchObject([
      { kind: 'deal-paid', actorName: 'Test agency' },
      { kind: 'deal-terms', detail: { what: reference, firmShare: [20_000, 0] } },
    ]);
  });

  it("lets only a manager set an agent's share or record a payment", async () => {
    await addMember(site, 'boss', { role: 'manager' });
    const { agentPercent } = await get('commission/defaults', 'lister');
    const { id: listingId } = await addPublicListing(site, {}, 'lister');
    const open = (share) =>
      site.call('lister', 'POST /api/deals', { listingId, price: 1_000_000, agentPercent: share });
    expect((await open(90)).status).toBe(403);
    const { body: deal } = await open(agentPercent);
    await moveDeal(site, deal, 'won', {}, 'lister');

    const tries = async (account, share) => [
      (await get(`deals/${deal.id}`, account)).canSettle,
      (await site.call(account, `PATCH /api/deals/${deal.id}`, { agentPercent: share })).status,
      (await site.call(account, `PUT /api/deals/${deal.id}/payment`, { paidOn: inDays(0) })).status,
      (await site.call(account, `PUT /api/deals/${deal.id}/payment`, { paidOn: null })).status,
    ];
    expect(await tries('lister', 90)).toEqual([false, 403, 403, 403]);
    expect(await tries('boss', 40)).toEqual([true, 200, 200, 200]);
    expect(await tries('lister', agentPercent)).toEqual([false, 403, 403, 403]);
    expect(await tries('lister', 40)).toEqual([false, 200, 403, 403]);
  });

  it("sells a member's own listing by their deal, after its lead has gone to a colleague", async () => {
    await site.addAccount('bringer', 5);
    const { id: listingId } = await addPublicListing(site, {}, 'bringer');
    await joinFirm(site, 'bringer');
    const inquiryId = await addClient(site, {}, 'bringer');
    const deal = await addDeal(site, { listingId, inquiryId }, 'bringer');
    await succeed(site, 'agency', 'PUT /api/agency/assignments', {
      leadIds: [inquiryId],
      agentId: site.ids.closer,
    });
    await moveDeal(site, deal, 'won', {}, 'closer');
    expect(await availabilityOf(deal)).toBe('sold');
  });

  it("lets a colleague sell the firm's listing, and tells its agent, but not a member's own", async () => {
    const deal = await addDeal(
      site,
      { listingId: (await addPublicListing(site, {}, 'lister')).id },
      'closer',
    );
    await moveDeal(site, deal, 'agreed', {}, 'closer');
    expect((await get('notifications', 'lister')).latest[0].kind).toBe('deal-moved');
    expect((await site.call('lister', `GET /api/deals/${deal.id}`)).status).toBe(404);

    const own = await addPublicListing(site, {}, 'agent2');
    await joinFirm(site, 'agent2');
    expect(
      (await site.call('closer', 'POST /api/deals', { listingId: own.id, price: 1000 })).status,
    ).toBe(403);
  });
});

it('adds up expected, earned and paid commission by agent and source, and exports the same deals', async () => {
  for (const name of ['north', 'south']) await addMember(site, name, { agency: 'agency2' });
  async function close(agent, source, price, stage, paidOn?) {
    const listingId = (await addPublicListing(site, { name: '=Flat' }, agent)).id;
    const deal = await addDeal(
      site,
      { price, listingId, inquiryId: await addClient(site, { source }, agent) },
      agent,
    );
    await moveDeal(site, deal, stage, { reason: 'Too dear' }, agent);
    if (paidOn) await succeed(site, 'agency2', `PUT /api/deals/${deal.id}/payment`, { paidOn });
  }
  await close('north', 'portal', 1_000_000, 'won', inDays(0));
  await close('north', 'call', 2_000_001, 'won');
  await close('north', 'call', 400_000, 'lost');
  await close('south', 'portal', 800_000, 'agreed');
  const period = `from=${inDays(-7)}&to=${inDays(0)}`;

  expect(await get(`commission?${period}`, 'agency2')).toMatchObject({
    total: {
      expected: { deals: 1, agent: 8000, firm: 8000 },
      earned: { deals: 2, agent: 30_000.01, firm: 30_000.01 },
      paid: { deals: 1, agent: 10_000 },
    },
    byAgent: [
      { name: 'Test north', expected: { deals: 0 } },
      { name: 'Test south', earned: { deals: 0 } },
    ],
    bySource: [
      { source: 'call', earned: { agent: 20_000.01 } },
      { source: 'portal', expected: { agent: 8000 } },
    ],
  });
  expect((await get(`commission?${period}`, 'south')).byAgent).toMatchObject([
    { name: 'Test south' },
  ]);
  expect(
    (await get(`commission?from=${inDays(-7)}&to=${inDays(-1)}`, 'agency2')).total,
  ).toMatchObject({ earned: { deals: 0 }, paid: { deals: 0 } });
  const lines = (await get(`commission/export-csv?${period}`, 'agency2')).trim().split('\r\n');
  expect(lines).toHaveLength(4);
  expect(lines[2]).toMatch(
    /'=Flat"?,Test north,call,,2000001.00,40000.02,2000.00,0.00,20000.01,20000.01$/,
  );
});
