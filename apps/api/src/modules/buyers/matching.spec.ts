import { reasonsToFit } from '@agent-panel/domain/deals';
import fc from 'fast-check';
import { runDueJobs } from '../../platform/jobs/job-worker';
import { addClient, succeed } from '../../testing/test-deals';
import { addMember } from '../../testing/test-firms';
import { addListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const get = (account, path) => succeed(site, account, `GET /api/${path}`);

async function addBuyer(wanted, agent) {
  const id = await addClient(site, {}, agent);
  await succeed(site, agent, `PUT /api/enquiries/${id}/requirement`, { purpose: 'buy', ...wanted });
  return id;
}

it('finds from either side exactly what the rule says, with its reasons', async () => {
  const among = (...values) => fc.constantFrom(...values);
  const sample = (record, numRuns) => fc.sample(fc.record(record), { seed: 7, numRuns });
  const listings = sample(
    {
      saleTypeId: among(null, 1, 2, 3),
      amount: among(0, 5000, 60_000, 90_000),
      rentalPeriod: among(null, 'year', 'month'),
      numOfBedrooms: among(null, 0, 1, 2),
      propertyCategoryId: among(null, 1, 11),
      areaId: among(null, 1, 2, 12),
    },
    40,
  );
  const wishes = sample(
    {
      purpose: among('buy', 'rent'),
      minBudget: among(null, null, 60_000),
      maxBudget: among(null, 60_000, 800_000),
      minBeds: among(null, null, 0, 1),
      maxBeds: among(null, null, 1),
      categoryIds: among([], [], [1], [11, 2]),
      areaIds: among([], [], [1, 2], [12]),
    },
    30,
  );
  for (const listing of listings) {
    const { id } = await addPublicListing(site);
    await site.db.updateTable('listings').set(listing).where('id', '=', id).execute();
    listing.id = id;
  }
  for (const wanted of wishes) wanted.id = await addBuyer(wanted, 'agent');

  const [byRule, fromLeads, fromListings] = [[], [], []];
  for (const wanted of wishes) {
    for (const listing of listings) {
      const reasons = reasonsToFit(wanted, listing);
      if (reasons) byRule.push(`${wanted.id} ${listing.id} ${reasons}`);
    }
    const { content } = await get('agent', `enquiries/${wanted.id}/matches?size=200`);
    fromLeads.push(
      ...content.map(({ listing, reasons }) => `${wanted.id} ${listing.id} ${reasons}`),
    );
  }
  for (const { id } of listings) {
    const { content } = await get('agent', `property/${id}/matches?size=200`);
    fromListings.push(...content.map(({ inquiryId, reasons }) => `${inquiryId} ${id} ${reasons}`));
  }
  expect(byRule.length).toBeGreaterThan(50);
  expect(fromLeads.sort()).toEqual(byRule.sort());
  expect(fromListings.sort()).toEqual(byRule);
});

it('proposes a requirement from the listing that was asked about, and stores nothing by itself', async () => {
  const listing = await addListing(site, { numOfBedrooms: 2 });
  expect(
    await get('agent', `enquiries/${await addClient(site, { propertyId: listing.id })}/client`),
  ).toMatchObject({
    requirement: null,
    proposed: { purpose: 'buy', maxBudget: 2_035_000, minBeds: 2 },
  });
});

describe('in a firm', () => {
  const reprice = async (id, amount, keepLive = true) => {
    await succeed(site, 'lister', 'PUT /api/property/prices', {
      listings: [{ id, amount }],
      keepLive,
    });
    await succeed(site, 'admin', `PUT /api/property/status/${id}`, { id: 1 });
  };
  async function callsFor(inquiryId, agent = 'finder') {
    await runDueJobs(site.app);
    return (await get(agent, 'calls-to-make?size=200')).content.filter(
      (call) => call.inquiryId === inquiryId,
    );
  }

  beforeAll(async () => {
    await addMember(site, 'lister');
    await addMember(site, 'finder');
    await addMember(site, 'rival', { agency: 'agency2' });
  });

  it("matches colleagues' available stock, and nothing that is a rival's, unapproved or taken", async () => {
    const amount = 3_000_000;
    const live = await addPublicListing(site, { amount }, 'lister');
    await addListing(site, { amount }, 'lister');
    await addPublicListing(site, { amount }, 'rival');
    for (const availability of ['under-offer', 'sold', 'withdrawn'])
      await addPublicListing(site, { amount, availability }, 'lister');
    const lead = await addBuyer({ minBudget: amount, maxBudget: amount }, 'finder');

    expect((await get('finder', `enquiries/${lead}/matches`)).content).toMatchObject([
      { listing: { id: live.id }, reasons: ['budget'] },
    ]);
    const buyersSeenBy = async (account) =>
      (await get(account, `property/${live.id}/matches`)).totalElements;
    expect([
      await buyersSeenBy('finder'),
      await buyersSeenBy('agency'),
      await buyersSeenBy('lister'),
    ]).toEqual([1, 1, 0]);
    await succeed(site, 'finder', `PATCH /api/enquiries/${lead}`, { status: 'CLOSED' });
    expect(await buyersSeenBy('finder')).toBe(0);
  });

  it('says whom to call about new stock, with one notification for all of it', async () => {
    const wanted = { minBudget: 4_000_000, maxBudget: 5_000_000 };
    const [lead, rivals] = [await addBuyer(wanted, 'finder'), await addBuyer(wanted, 'rival')];
    for (const amount of [4_100_000, 4_200_000, 5_100_000])
      await addPublicListing(site, { amount }, 'lister');

    expect(await callsFor(lead)).toMatchObject([
      { cause: 'new', amount: 4_200_000 },
      { cause: 'new', amount: 4_100_000 },
    ]);
    expect(await callsFor(rivals, 'rival')).toEqual([]);
    const { latest } = await get('finder', 'notifications');
    expect(latest.filter(({ kind }) => kind === 'clients-to-call')).toHaveLength(1);
  });

  it.each([
    [true, 6_000_000],
    [false, 8_000_000],
  ])('asks for a call at each drop, and not at a rise (keepLive %s)', async (keepLive, base) => {
    const { id } = await addPublicListing(site, { amount: base + 500 }, 'lister');
    await runDueJobs(site.app);
    const lead = await addBuyer({ minBudget: base, maxBudget: base + 1000 }, 'finder');
    await reprice(id, base + 900, keepLive);
    expect(await callsFor(lead)).toEqual([]);

    await reprice(id, base + 400, keepLive);
    const [call] = await callsFor(lead);
    expect(call).toMatchObject({ cause: 'price-drop', amount: base + 400 });
    await succeed(site, 'finder', `PUT /api/calls-to-make/${call.id}`, { isDone: true });
    expect(await callsFor(lead)).toEqual([]);

    await reprice(id, base + 100, keepLive);
    expect(await callsFor(lead)).toHaveLength(1);
    await succeed(site, 'lister', 'PUT /api/property/availability', {
      listings: [{ id, availability: 'sold' }],
    });
    expect(await callsFor(lead)).toEqual([]);
  });
});
