import { dubaiDate } from '@agent-panel/domain/listings';
import { addLead } from '../../testing/test-inquiries';
import { addListing, addProjectListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const [SALE, RENT] = [{ id: 1 }, { id: 2 }];

const list = (query) => site.call('agent', `GET /api/property/mine?${new URLSearchParams(query)}`);
const references = async (query) =>
  (await list(query)).body.content.map(({ reference }) => reference).join(' ');
const rowOf = async ({ reference }) => (await list({ q: reference })).body.content[0];
const reprice = (listings, keepLive = true) =>
  site.call('agent', 'PUT /api/property/prices', { listings, keepLive });

describe('the list', () => {
  beforeAll(async () => {
    const home = (reference, address, numOfBedrooms, amount, saleType, more) => ({
      name: 'Home',
      reference,
      address,
      numOfBedrooms,
      amount,
      saleType,
      ...more,
    });
    const first = await addPublicListing(
      site,
      home('A', 'Dubai Marina', 2, 2_000_000, SALE, {
        tower: 'Princess Tower',
        landArea: 1200,
        permitNumber: '71',
        permitExpiry: dubaiDate(new Date(), 3),
      }),
    );
    await addListing(site, home('B', 'Belgravia, Jumeirah Village Circle', 0, 55_000, RENT));
    await addPublicListing(
      site,
      home('C', 'Street 4', 0, 65_000, RENT, {
        area: { id: 4 },
        availability: 'withdrawn',
        permitAuthority: 'EXEMPT',
      }),
    );
    const last = await addListing(
      site,
      home('2BR', 'Marina Gate', 3, 0, SALE, { permitNumber: '72', permitExpiry: '2020-01-01' }),
    );
    await addPublicListing(site, home('OTHER', 'Dubai Marina', 2, 1, SALE), 'agent2');

    await site.call('admin', `PUT /api/property/reject/${last.id}`, { reason: 'No' });
    await reprice([{ id: first.id, amount: 1_900_000 }]);
    await addLead(site, { propertyId: first.id });
    const createdAt = `${dubaiDate(new Date(), -10)}T08:00:00.000Z`;
    await site.db
      .updateTable('listings')
      .set({ createdAt, viewCount: 7 })
      .where('id', '=', first.id)
      .execute();
  });

  it('gives the facts of a row', async () => {
    expect((await list({ q: 'princess' })).body.content).toEqual([
      expect.objectContaining({
        reference: 'A',
        amount: 2_000_000,
        state: 'public',
        pendingEdit: { isRejected: false, amount: 1_900_000 },
        permitProblem: null,
        viewCount: 7,
        leadCount: 1,
        daysListed: 10,
      }),
    ]);
  });

  it.each([
    ['', '2BR C B A'],
    ['q=2 bed marina', 'A'],
    ['q=princess marina', 'A'],
    ['q=JVC', 'C B'],
    ['q=studio rent under 60k', 'B'],
    ['q=استوديو للإيجار أقل من ٦٠ ألف', 'B'],
    ['q=studio or 3 bed', '2BR C B'],
    ['q=2br', '2BR A'],
    ['q=under 1m', 'C B'],
    ['q=over 99999999999 million', ''],
    ['q=100%25', ''],
    ['state=public', 'A'],
    ['state=off-site', 'C'],
    ['state=pending', 'B'],
    ['state=rejected', '2BR'],
    ['state=changes', 'A'],
    ['availability=withdrawn', 'C'],
    ['permit=missing', 'B'],
    ['permit=expiring', 'A'],
    ['permit=expired', '2BR'],
    ['offer=sale&beds=3', '2BR'],
    ['area=4&minPrice=60000.5', 'C'],
    ['minSize=1000&maxSize=1200', 'A'],
    ['minViews=1', 'A'],
    ['maxLeads=0', '2BR C B'],
    ['minDays=10', 'A'],
    ['minDays=11', ''],
    ['maxDays=9', '2BR C B'],
    ['sort=days&order=desc', 'A B C 2BR'],
    ['sort=price', 'B C A 2BR'],
    ['sort=price&order=desc', 'A C B 2BR'],
    ['sort=leads&order=desc&size=1', 'A'],
    ['sort=state', 'C B A 2BR'],
    ['sort=permit', '2BR A C B'],
    ['sort=place', 'B A 2BR C'],
  ])('answers ?%s', async (query, expected) => {
    expect(await references(query)).toBe(expected);
  });

  it.each(['sort=colour', 'minPrice=cheap', 'beds=1.5'])('refuses ?%s', async (query) => {
    expect((await list(query)).body.errors[0].field).toBe(query.split('=')[0]);
  });
});

it('reprices several, keeps the approved ones live, and is safe to repeat', async () => {
  const [live, pending] = [await addPublicListing(site), await addListing(site)];
  const changes = [live, pending].map(({ id, amount }) => ({ id, from: amount, amount: 900 }));
  expect((await reprice(changes)).body).toEqual({ waiting: 1, changed: 1, unchanged: 0 });
  expect((await reprice(changes)).body).toEqual({ waiting: 0, changed: 0, unchanged: 2 });
  expect(await rowOf(live)).toMatchObject({
    state: 'public',
    amount: live.amount,
    pendingEdit: { amount: 900 },
  });
  expect(await rowOf(pending)).toMatchObject({ amount: 900, pendingEdit: null });

  await reprice([{ id: live.id, amount: 800 }], false);
  expect(await rowOf(live)).toMatchObject({ state: 'pending', amount: 800, pendingEdit: null });
});

it('adds a new price to the changes that already wait', async () => {
  const listing = await addPublicListing(site);
  await site.call('agent', 'PUT /api/property', { ...listing, name: 'Renamed', keepLive: true });
  await reprice([{ id: listing.id, amount: 900 }]);
  const { body } = await site.call('admin', `PUT /api/property/status/${listing.id}`, { id: 1 });
  expect(body).toMatchObject({ name: 'Renamed', amount: 900 });
});

it('changes no price if one has moved meanwhile, or is not the caller’s', async () => {
  const [own, moved, others] = [
    await addListing(site),
    await addListing(site),
    await addListing(site, {}, 'agent2'),
  ];
  const good = { id: own.id, amount: 900 };
  expect((await reprice([good, { id: moved.id, from: 1, amount: 2 }])).body.message).toContain(
    moved.reference,
  );
  expect((await reprice([good, { id: others.id, amount: 2 }])).status).toBe(404);
  expect((await reprice([good, good])).status).toBe(400);
  expect((await rowOf(own)).amount).toBe(own.amount);
});

it('changes the availability of several at once, with no review', async () => {
  const [sale, rental] = [
    await addPublicListing(site),
    await addPublicListing(site, { saleType: RENT }),
  ];
  const send = (forRental) =>
    site.call('agent', 'PUT /api/property/availability', {
      listings: [
        { id: sale.id, availability: 'sold' },
        { id: rental.id, availability: forRental },
      ],
    });
  expect((await send('sold')).status).toBe(400);
  expect((await send('rented')).body.changed).toBe(2);
  expect(await rowOf(rental)).toMatchObject({ state: 'public', availability: 'rented' });
});

it('does not reprice a unit whose developer has been deactivated', async () => {
  const unit = await addProjectListing(site);
  await site.db
    .updateTable('accounts')
    .set({ isActive: 0 })
    .where('id', '=', site.ids.developer)
    .execute();
  expect((await reprice([{ id: unit.id, amount: 900 }])).body.message).toContain(
    'has no developer',
  );
});
