import { findCommunity } from '@agent-panel/domain/core';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const home = (community, category, beds, amount, more = {}) => ({
  area: { id: findCommunity(community).id },
  address: 'Plot 1',
  propertyCategory: { id: category },
  numOfBedrooms: beds,
  saleType: { id: more.rentalPeriod ? 2 : 1 },
  amount,
  latitude: null,
  longitude: null,
  ...more,
});
const HOMES = {
  'Lake flat': home('JLT', 1, 2, 1_400_000, { latitude: 25.0701, longitude: 55.1401 }),
  'Lake loft': home('JLT', 1, 2, 1_500_000, { latitude: 25.0702, longitude: 55.1402 }),
  'Frond house': home('Palm Jumeirah', 2, 5, 20_000_000),
  Monthly: home('Business Bay', 1, 1, 15_000, {
    rentalPeriod: 'month',
    latitude: 25.18,
    longitude: 55.27,
  }),
  Yearly: home('Business Bay', 1, 1, 128_000, { rentalPeriod: 'year' }),
  'Like a 2 bedroom': home('JVC', 1, 1, 700_000),
  Gone: home('JLT', 1, 2, 1_480_000, { availability: 'sold' }),
};
const ids = {};
beforeAll(async () => {
  for (const [name, fields] of Object.entries(HOMES))
    ids[name] = (await addPublicListing(site, { name, ...fields })).id;
});

const get = async (path, query = {}) =>
  (await site.call(null, `GET /api/public/${path}?${new URLSearchParams(query)}`)).body;
const found = async (query) => (await get('properties', query)).content.map(({ name }) => name);

it.each([
  ['2 bedroom JLT', ['Lake flat', 'Lake loft']],
  ['apartment for rent', ['Monthly', 'Yearly']],
  ['villas in palm jumeirah', ['Frond house']],
  ['loft in jlt 2br', []],
  ['lake in jlt under 1.45m', ['Lake flat']],
  ['rent under 130k', ['Yearly']],
  ['property for rent under 11k monthly', ['Yearly']],
  ['شقق للإيجار في دبي', ['Monthly', 'Yearly']],
  ['شقة غرفتين', ['Lake flat', 'Lake loft']],
  ['2 bedroom', ['Lake flat', 'Lake loft']],
  ['Looking for a 1 bedroom apartment to rent, not more than 130k.', ['Yearly']],
  ['1 bed rent 130000', ['Yearly']],
  ['شقة للإيجار بأقل من 130 ألف', ['Yearly']],
  ['under 800k a year', ['Monthly', 'Yearly']],
  ['lake loft', ['Lake loft']],
])('"%s" finds %j', async (q, names) => {
  expect((await found({ q })).sort()).toEqual(names);
});

it.each([
  ['2 bed helipad', '2 bed', ['helipad'], 2],
  ['helipad lake under 1.45m', 'lake under 1.45m', ['helipad'], 1],
  ['lake loft', '"lake loft"', [], 1],
  ['helipad', 'helipad', [], 0],
  ['9 bed helipad', '9 bed helipad', [], 0],
])('runs "%s" as "%s", without %j', async (q, searchedFor, ignoredWords, totalElements) => {
  expect(await get('properties', { q })).toMatchObject({
    searchedFor,
    ignoredWords,
    totalElements,
  });
  const clusters = await get('map', { q });
  expect(clusters.reduce((sum, { count }) => sum + count, 0)).toBe(totalElements);
});

it('compares rents by the year, for visitors and for their agent', async () => {
  expect(await found({ saleType: 2, maxPrice: 130_000 })).toEqual(['Yearly']);
  expect(await found({ saleType: 2, minPrice: 180_000 })).toEqual(['Monthly']);
  expect(await found({ saleType: 2, sort: 'price-asc' })).toEqual(['Yearly', 'Monthly']);
  expect(await found({ saleType: 2, sort: 'price-desc' })).toEqual(['Monthly', 'Yearly']);
  const { body } = await site.call('agent', 'GET /api/property/mine?q=rent+under+130k');
  expect(body.content.map(({ name }) => name)).toEqual(['Yearly']);
});

it('puts every match on the map once, and a cluster leads to its listings', async () => {
  const clusters = await get('map', { bounds: '55,24.9,55.4,25.3', columns: 30, rows: 30 });
  expect(clusters.reduce((sum, { count }) => sum + count, 0)).toBe(6);
  for (const { west, south, east, north, count } of clusters)
    expect(await found({ bounds: [west, south, east, north].join() })).toHaveLength(count);
  expect(clusters).toContainEqual(
    expect.objectContaining({ count: 2, south: 25.0701, north: 25.0702, price: null }),
  );
  expect(await get('map', { q: 'villa' })).toMatchObject([
    { count: 1, isApproximate: true, price: { amount: 20_000_000 } },
  ]);
});

it.each(['1,2,3', '55,25,54,26', '55,25,56,91', 'a,b,c,d'])(
  'refuses the bounds %s',
  async (bounds) => {
    expect((await get('map', { bounds })).message).toContain('Bounds must be');
  },
);

it('offers the closest homes in place of a sold one, and no rental', async () => {
  const similar = await get(`properties/${ids.Gone}/similar`);
  expect(similar.map(({ name }) => name)).toEqual(['Lake loft', 'Lake flat', 'Like a 2 bedroom']);
});

it("previews a pending edit to its agent alone, with the page's agent card", async () => {
  const id = ids['Lake flat'];
  const { body: listing } = await site.call('agent', `GET /api/property/${id}`);
  await site.call('agent', 'PUT /api/property', { ...listing, amount: 1_300_000, keepLive: true });
  const preview = async (account) =>
    (await site.call(account, `GET /api/property/${id}/advert?withPendingEdit=true`)).body;
  expect(await preview('agent')).toMatchObject({
    amount: 1_300_000,
    agent: { name: 'Test agent' },
    faqs: [],
  });
  expect((await preview('agent2')).amount).toBe(1_400_000);
});
