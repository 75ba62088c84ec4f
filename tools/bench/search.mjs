// The listing search against a bare route, and an agent's lists at ten times the rows.
import assert from 'node:assert/strict';
import { filledData, listingSearch } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';
import { againstBareRoute, open, recordQueries } from './search/against-bare.mjs';

const OWN_ROWS = 1000;
const STATEMENTS = [/^select "listings"\.\*/, /^select count/, / limit \? offset/];
const TIMED_CALLS = 300;

const siteOf = (rows) => filledData({ listings: rows, inquiries: rows, agents: rows / OWN_ROWS });

/** The two sites take turns, so that a busy moment slows both. */
async function growth(sites, route) {
  const times = [[], []];
  for (let run = 0; run < TIMED_CALLS; run++) {
    for (const [index, { call }] of sites.entries())
      times[index].push(
        await timed(async () => assert.equal((await call(`GET ${route}`)).status, 200)),
      );
  }
  return median(times[1]) / median(times[0]);
}

const largeData = await siteOf(100_000);
const searches = { 'A search by word': { text: 'view' }, 'A tab with no word': {} };
const queries = await recordQueries(largeData, (agentId) =>
  [...Object.values(searches), { size: 200 }].map((search) => listingSearch(agentId, search)),
);

const figures = [['Queries for a page of 200', queries[2].length, { most: queries[1].length }]];
const large = await open(largeData);
for (const [index, [name, search]] of Object.entries(searches).entries()) {
  const route = listingSearch(large.agentId, search);
  const { ours, ratio } = await againstBareRoute(large, route, queries[index], STATEMENTS);
  figures.push(
    [`${name}, requests a second`, ours],
    [`${name} / bare route`, ratio, { least: 0.6 }],
  );
}

const small = await open(await siteOf(10_000));
for (const [name, route] of Object.entries({
  Search: listingSearch(large.agentId, { text: 'view' }),
  Counts: '/api/property/counts',
  'Inquiry list': '/api/enquiries/search?size=10',
})) {
  figures.push([`${name} at ten times the rows`, await growth([small, large], route), { most: 2 }]);
}
await Promise.all([small.stop(), large.stop()]);
report(`100,000 listings and inquiries, ${OWN_ROWS} of them the agent's`, figures);
