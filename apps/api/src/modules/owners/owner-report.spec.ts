import { knownAreas } from '@agent-panel/domain/core';
import { addClient, addDeal, byLink, moveDeal, succeed } from '../../testing/test-deals';
import { addMember } from '../../testing/test-firms';
import { addInquiry } from '../../testing/test-inquiries';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const makeLink = async (id, agent = 'agent') =>
  (await succeed(site, agent, `PUT /api/property/${id}/report/link`)).link;
const open = (link) => byLink(site, link, 'GET /api/links/report');
const propose = async (id, amount) =>
  (await succeed(site, 'agent', `POST /api/property/${id}/report/proposal`, { amount }))
    .proposals[0];
const answer = (link, { id }, choice) =>
  byLink(site, link, `PUT /api/links/report/proposals/${id}`, { answer: choice });
const approve = (id) => succeed(site, 'admin', `PUT /api/property/status/${id}`, { id: 1 });

it('shows views, inquiries, viewings and offers, with only the feedback that was shared', async () => {
  const { id } = await addPublicListing(site);
  await site.call(null, `POST /api/public/properties/${id}/views`);
  await site.restart();
  await addInquiry(site, { propertyId: id });
  const inquiryId = await addClient(site);
  for (const [day, isShared] of [
    ['05', true],
    ['06', false],
  ]) {
    const viewing = await succeed(site, 'agent', `POST /api/enquiries/${inquiryId}/viewings`, {
      startsAt: `2026-06-${day}T10:00:00Z`,
      listingId: id,
    });
    await succeed(site, 'agent', `PUT /api/viewings/${viewing.id}/outcome`, {
      outcome: 'undecided',
      feedback: 'Too dark',
      isShared,
    });
  }
  const deal = await addDeal(site, { listingId: id, inquiryId, price: 1_700_000 });
  await succeed(site, 'agent', `POST /api/deals/${deal.id}/offers`, {
    party: 'owner',
    amount: 1_800_000,
  });

  const { body, headers } = await open(await makeLink(id));
  expect(headers).toMatchObject({ 'x-robots-tag': 'noindex', 'cache-control': 'no-store' });
  expect(body).toMatchObject({
    totals: { views: 1, inquiries: 1, viewings: 2, offers: 1 },
    viewings: [
      { outcome: null, feedback: null },
      { outcome: 'undecided', feedback: 'Too dark' },
    ],
    offers: [
      { party: 'owner', amount: 1_800_000, deal: { stage: 'offer', price: 1_800_000 } },
      { party: 'client', amount: 1_700_000, deal: null },
    ],
    prices: [{ amount: 1_850_000 }],
  });
});

it("records the owner's Agree once, and sends the price to review while the listing stays public", async () => {
  const { id } = await addPublicListing(site);
  const [link, proposal] = [await makeLink(id), await propose(id, 1_750_000)];

  for (const { body } of [
    await answer(link, proposal, 'agreed'),
    await answer(link, proposal, 'agreed'),
  ])
    expect(body).toMatchObject({
      proposal: { answer: 'agreed' },
      isPublic: true,
      isPriceInReview: true,
      listing: { amount: 1_850_000 },
    });
  expect((await answer(link, proposal, 'declined')).status).toBe(409);
  const { latest } = await succeed(site, 'agent', 'GET /api/notifications');
  expect(latest.filter(({ kind }) => kind === 'owner-answered')).toHaveLength(1);

  await approve(id);
  expect((await open(link)).body.prices.map(({ amount }) => amount)).toEqual([
    1_750_000, 1_850_000,
  ]);
});

it("lets an Agree replace the agent's earlier pending price, and never a later one", async () => {
  const { id } = await addPublicListing(site, { roi: 6 });
  const link = await makeLink(id);
  const reprice = (amount) =>
    succeed(site, 'agent', 'PUT /api/property/prices', {
      listings: [{ id, amount }],
      keepLive: true,
    });
  const lastSent = () => succeed(site, 'agent', `GET /api/property/${id}?withPendingEdit=true`);

  const earlier = await propose(id, 1_700_000);
  await reprice(1_600_000);
  expect((await open(link)).body.proposal).toBeNull();
  expect((await answer(link, earlier, 'agreed')).status).toBe(409);
  expect((await lastSent()).amount).toBe(1_600_000);

  await answer(link, await propose(id, 1_480_000), 'agreed');
  expect(await lastSent()).toMatchObject({ amount: 1_480_000, roi: 7.5 });
});

it("changes no price for a proposal that was declined, replaced, overtaken or is another listing's", async () => {
  const [{ id }, other] = [await addPublicListing(site), await addPublicListing(site)];
  const link = await makeLink(id);
  await answer(link, await propose(id, 1_000_000), 'declined');
  const [replaced, overtaken] = [await propose(id, 1_100_000), await propose(id, 1_200_000)];
  expect((await answer(link, replaced, 'agreed')).status).toBe(409);
  await succeed(site, 'agent', 'PUT /api/property/prices', {
    listings: [{ id, amount: 1_600_000 }],
    keepLive: true,
  });
  await approve(id);

  expect((await answer(link, overtaken, 'agreed')).status).toBe(409);
  expect((await answer(link, await propose(other.id, 5), 'agreed')).status).toBe(404);
  expect(await succeed(site, 'agent', `GET /api/property/${id}`)).toMatchObject({
    amount: 1_600_000,
    pendingEdit: null,
  });
});

it.each([[[1_700_000]], [[1_600_000, 1_850_000]]])(
  'closes a proposal of 1,700,000 once the price has gone to %j',
  async (amounts) => {
    const { id } = await addPublicListing(site);
    const [link, proposal] = [await makeLink(id), await propose(id, 1_700_000)];
    for (const amount of amounts) {
      await succeed(site, 'agent', 'PUT /api/property/prices', {
        listings: [{ id, amount }],
        keepLive: true,
      });
      await approve(id);
    }
    expect((await open(link)).body.proposal).toBeNull();
    for (const word of ['agreed', 'declined'])
      expect((await answer(link, proposal, word)).status).toBe(409);
  },
);

it('shows a new owner nothing that was proposed to the last, whose link ends with their phone', async () => {
  const { id } = await addPublicListing(site);
  const describeOwner = (owner) => succeed(site, 'agent', `PUT /api/property/${id}/private`, owner);
  await describeOwner({
    ownerName: 'First',
    ownerPhone: '050 222 0004',
    ownerEmail: 'first@example.com',
  });
  const link = await makeLink(id);
  await answer(link, await propose(id, 1_500_000), 'agreed');
  await succeed(site, 'admin', `PUT /api/property/reject/${id}`, { reason: 'Not as permitted' });
  expect((await open(link)).body).toMatchObject({
    proposal: { answer: 'agreed' },
    isPriceInReview: false,
  });

  await describeOwner({ ownerName: 'Second', ownerPhone: '050 222 0005' });
  expect((await open(link)).status).toBe(404);
  expect((await open(await makeLink(id))).body.proposal).toBeNull();
  await propose(id, 1_400_000);
  await describeOwner({ ownerEmail: 'third@example.com' });
  expect((await open(await makeLink(id))).body.proposal).toBeNull();
});

it.each([
  ['it is ended', (id, agent) => succeed(site, agent, `DELETE /api/property/${id}/report/link`)],
  ['a new one is made', makeLink],
  [
    'it expires',
    (id) =>
      site.db
        .updateTable('secretLinks')
        .set({ expiresAt: new Date().toISOString() })
        .where('subjectId', '=', id)
        .execute(),
  ],
  [
    'the owner changes',
    (id, agent) =>
      succeed(site, agent, `PUT /api/property/${id}/private`, {
        ownerName: 'Next',
        ownerPhone: null,
      }),
  ],
  [
    'its maker leaves the firm',
    (_, agent) => succeed(site, 'agency', `POST /api/agency/team/${site.ids[agent]}/remove`),
  ],
  [
    'the listing leaves its agent',
    (id) =>
      succeed(site, 'agency', 'PUT /api/agency/assignments', { listingIds: [id], agentId: null }),
  ],
  ['the listing is deleted', (id, agent) => succeed(site, agent, `DELETE /api/property/${id}`)],
])('stops a link once %s', async (title, end) => {
  const agent = title.replaceAll(' ', '-');
  await addMember(site, agent);
  const { id } = await addPublicListing(site, {}, agent);
  const describeOwner = (ownerName) =>
    succeed(site, agent, `PUT /api/property/${id}/private`, {
      ownerName,
      ownerPhone: '050 222 0003',
    });
  await describeOwner('Misspelt');
  const link = await makeLink(id, agent);
  await describeOwner('Corrected');
  expect((await open(link)).status).toBe(200);

  await end(id, agent);
  expect(await open(link)).toMatchObject({ status: 404, body: { code: 'link-expired' } });
});

it('keeps both pages out of search engines, and opens nothing without a token', async () => {
  for (const page of ['/owner-report', '/shortlist'])
    expect((await site.call(null, `GET ${page}`)).headers['x-robots-tag']).toBe('noindex');
  expect((await site.call(null, 'GET /')).headers['x-robots-tag']).toBeUndefined();
  expect((await site.call('agent', 'GET /api/links/report')).status).toBe(404);
});

it("shares no feedback with a name or phone from another of the client's leads", async () => {
  const { id: listingId } = await addPublicListing(site);
  const [phone, email] = ['050 444 0001', 'elif@example.com'];
  const inquiryId = await addClient(site, { name: 'Caller', phone, email });
  const viewing = await succeed(site, 'agent', `POST /api/enquiries/${inquiryId}/viewings`, {
    startsAt: '2026-06-05T10:00:00Z',
    listingId,
  });
  const share = async (feedback) =>
    (
      await site.call('agent', `PUT /api/viewings/${viewing.id}/outcome`, {
        ...{ outcome: 'undecided', isShared: true, feedback },
      })
    ).status;
  expect(await share('Mrs Yildiz finds it dark')).toBeLessThan(300);

  await addClient(site, { name: 'Elif Yıldız', phone });
  await addClient(site, { name: 'Elif', phone: '055 444 0002', email });
  expect([await share('Elif finds it dark'), await share('Ring 055 444 0002')]).toEqual([400, 400]);
  expect((await open(await makeLink(listingId))).body.viewings).toMatchObject([
    { feedback: 'Mrs … finds it dark' },
  ]);
});

it("guides the price by the firm's own like homes nearby, once there are three", async () => {
  await addMember(site, 'valuer', { agency: 'agency2' });
  const areaOf = (name) => ({ id: knownAreas().find((area) => area.name.includes(name)).id });
  const flat = {
    area: areaOf('Marina'),
    saleType: { id: 1 },
    propertyCategory: { id: 1 },
    landArea: 1000,
    amount: 2_000_000,
  };
  const add = (fields, agent = 'valuer') => addPublicListing(site, { ...flat, ...fields }, agent);
  const link = await makeLink((await add({})).id, 'valuer');
  const guide = async () => (await open(link)).body.priceGuide;

  await add({}, 'agent');
  await add({ landArea: 3000 });
  await add({ amount: 0 });
  await add({ area: areaOf('Downtown') });
  await add({ saleType: { id: 2 }, rentalPeriod: 'month', amount: 10_000 });
  await add({ landArea: 1200, amount: 2_160_000 });
  const sold = await add({ name: 'Flat 1204' });
  await moveDeal(
    site,
    await addDeal(site, { listingId: sold.id, price: 1_900_000 }, 'valuer'),
    'won',
    {},
    'valuer',
  );
  expect(await guide()).toEqual({ perSqft: 2000, asking: [], won: [] });

  await add({ area: areaOf('Jumeirah Lake Towers'), amount: 1_500_000 });
  const { asking, won } = await guide();
  expect(asking.map(({ perSqft }) => perSqft).sort()).toEqual([1500, 1800]);
  expect(won).toMatchObject([{ area: 'Marina', size: 1000, perSqft: 1900 }]);
  expect(JSON.stringify(won)).not.toContain('1204');
});
