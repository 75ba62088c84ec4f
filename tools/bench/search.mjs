// The listing search against another commit's, and an agent's lists at ten times the rows.
import assert from 'node:assert/strict';
import { copyOf, filledData, listingSearch } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';
import { OTHER, otherServer } from './rig/other-commit.mjs';
import { open, recordQueries, sideBySide } from './search/against-bare.mjs';

const OWN_ROWS = 1000;
const TIMED_CALLS = 300;

// That commit writes the data, and our server upgrades a copy, so both search the same rows.
const program = otherServer();
const siteOf = (rows) =>
  filledData({ listings: rows, inquiries: rows, agents: rows / OWN_ROWS, program });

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

const releasedData = await siteOf(100_000);
const largeData = copyOf(releasedData);
const searches = { 'A search by word': { text: 'view' }, 'A tab with no word': {} };
const queries = await recordQueries(largeData, (agentId) =>
  [{}, { size: 200 }].map((search) => listingSearch(agentId, search)),
);

const figures = [['Queries for a page of 200', queries[1].length, { most: queries[0].length }]];
const large = await open(largeData);
const released = await open(releasedData, program);
for (const [name, search] of Object.entries(searches)) {
  const route = listingSearch(large.agentId, search);
  const totals = [large, released].map(
    async ({ call }) => (await call(`GET ${route}`)).body.totalElements,
  );
  assert.equal(await totals[0], await totals[1]);
  const { ours, ratio } = await sideBySide(
    ...[large, released].map(({ url, headers }) => ({ url: url + route, headers })),
  );
  figures.push([`${name}, requests a second`, ours], [`${name} / ${OTHER}`, ratio, { least: 1 }]);
}
await released.stop();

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
