import { inDays, succeed } from '../../testing/test-deals';
import { addMember } from '../../testing/test-firms';
import { addListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const save = (id, details, agent = 'agent') =>
  site.call(agent, `PUT /api/property/${id}/private`, details);
const found = async (query, account = 'agent') =>
  (
    await succeed(site, account, `GET /api/private-details?${new URLSearchParams(query)}`)
  ).content.map(({ listingId }) => listingId);

it('keeps what is left out, clears what is null, and leaves the listing as it was', async () => {
  const listing = await addPublicListing(site);
  const read = () => succeed(site, 'agent', `GET /api/property/${listing.id}/private`);
  expect(await read()).toMatchObject({
    ownerName: null,
    isExclusive: null,
    occupancy: null,
    contactId: null,
  });

  await save(listing.id, {
    ownerName: ' Layla Aziz ',
    ownerPhone: '0502220001',
    unitNumber: '007',
    isExclusive: false,
  });
  await save(listing.id, { unitNumber: null, keys: 'Security desk' });
  expect(await read()).toMatchObject({
    ownerName: 'Layla Aziz',
    ownerPhone: '+971 50 222 0001',
    unitNumber: null,
    keys: 'Security desk',
    isExclusive: false,
  });
  expect(await succeed(site, 'agent', `GET /api/property/${listing.id}`)).toMatchObject({
    version: listing.version,
    listingStatus: { id: 1 },
    pendingEdit: null,
  });
});

it.each([
  { ownerPhone: 'ask me' },
  { tenancyEnd: '2027-02-30' },
  { occupancy: 'maybe' },
  { currentRent: -1 },
])('refuses %j under its field', async (details) => {
  const { status, body } = await save((await addListing(site)).id, details);
  expect([status, body.errors[0].field]).toEqual([400, Object.keys(details)[0]]);
});

it("is searched by its agent and the firm's managers, and by nobody else", async () => {
  await addMember(site, 'lister');
  await addMember(site, 'coordinator', { role: 'coordinator' });
  const { id } = await addPublicListing(site, {}, 'lister');
  await save(
    id,
    { ownerName: 'Zéphyr Karim', ownerPhone: '050 222 0002', unitNumber: 'B-1204' },
    'lister',
  );

  for (const q of ['karim zephyr', '1204', '050 222 0002', 'marina b-1204'])
    expect([await found({ q }, 'lister'), await found({ q }, 'agency')]).toEqual([[id], [id]]);
  for (const account of ['coordinator', 'agent', 'agency2']) {
    expect(await found({ q: 'karim' }, account)).toEqual([]);
    expect((await save(id, { keys: 'Mine' }, account)).status).toBe(404);
  }
});

it('lists a tenancy from 120 days before its end, soonest first', async () => {
  const withTenancy = async (days, more = {}) => {
    const { id } = await addListing(site);
    await save(id, { tenancyEnd: inDays(days), ...more });
    return id;
  };
  const due = [
    await withTenancy(-30),
    await withTenancy(10, { occupancy: 'tenanted' }),
    await withTenancy(120),
  ];
  await withTenancy(121);
  await withTenancy(-31);
  await withTenancy(50, { occupancy: 'vacant' });
  expect(await found({ due: 'renewal' })).toEqual(due);
});
