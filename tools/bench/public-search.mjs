// The site-wide searches, at 10,000 and 100,000 public listings. With TEST_DATABASE_URL, on PostgreSQL.
import assert from 'node:assert/strict';
import { AGENT, client } from '../operations/site-client.mjs';
import { filledData } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';
import { DATABASE, openSite, watchHealth } from './rig/sites.mjs';

const RUNS = 9;
const [QUICK_MS, GROWTH] = [50, 3];

/** All are public, one in five has the filler permit, and one in ten no size. */
const vary = (sample, index) => ({
  statusId: 1,
  developerApprovalStatus: 'APPROVED',
  availability: 'available',
  isActive: 1,
  isSold: 0,
  permitExpiry: index % 2 ? '2099-01-01' : null,
  approvedTime: new Date(1.7e12 + ((index * 7919) % 100_003) * 60_000).toISOString(),
  amount: sample.amount + ((index * 104_729) % 50_021),
  landArea: index % 10 ? sample.landArea + (index % 997) : null,
  ...(index % 5 === 0 && { permitNumber: '00000', searchPermit: '00000' }),
});

const search = (query) => `/api/public/properties?${query}`;
const queue = (filter, sort) =>
  `/api/property/search?${new URLSearchParams({ search: filter, sort })}`;

const CASES = {
  'First page': search(''),
  'Page 400': search('page=400'),
  'Largest first, page 400': search('sort=largest&page=400'),
  'Cheapest first, page 400': search('sort=price-asc&page=400'),
  'Four filters, dearest first': search(
    'saleType=1&category=1&bedrooms=2&minPrice=900000&sort=price-desc',
  ),
  'A filter that nothing meets': search('area=3&bedrooms=5&maxPrice=9'),
  'A rare word': search('q=b-4242'),
  'A common word': search('q=marina'),
  'Three words': search('q=two-bed+marina+view'),
  'A phrase that is understood': search('q=2+bed+apartment+in+marina'),
  'The map of the whole site': '/api/public/map',
  'Similar listings': '/api/public/properties/{id}/similar',
  'A word that nothing has': search('q=helipad'),
  'A word of two letters': search('q=al'),
  "The admin's queue": queue(
    'developerApprovalStatus=="APPROVED";listingStatus.id=in=(8,11)',
    'oldest',
  ),
  "The admin's approved tab": queue('listingStatus.id==1', 'newest'),
  'A listing with a filler permit': '/api/property/{id}',
};

async function measure(listings) {
  const site = await openSite(await filledData({ listings, agents: listings / 1000, vary }));
  const signIn = await client(site.url)('POST /api/auth/signin', {
    ...AGENT,
    email: 'admin@example.com',
  });
  const call = client(site.url, signIn.body.token);
  const { content } = (await call(`GET ${queue('permitNumber=="00000"', 'oldest')}&size=1`)).body;
  const slowestHealth = watchHealth(site);

  const times = {};
  for (const [name, route] of Object.entries(CASES)) {
    const ask = async () =>
      assert.equal((await call(`GET ${route.replace('{id}', content[0].id)}`)).status, 200);
    const runs = [];
    for (let run = 0; run < RUNS; run += 1) runs.push(await timed(ask));
    times[name] = median(runs);
  }
  const health = await slowestHealth();
  await site.close();
  return { times, health };
}

const [small, large] = [await measure(10_000), await measure(100_000)];
report(`100,000 public listings on ${DATABASE}, median ms`, [
  ...Object.keys(CASES).map((name) => [
    `${name} (${small.times[name].toFixed(1)} at 10,000)`,
    large.times[name],
    { most: Math.max(QUICK_MS, Math.round(GROWTH * small.times[name])) },
  ]),
  ['Slowest health meanwhile', large.health, { most: 250 }],
]);
