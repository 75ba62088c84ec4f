// The listing search against a bare route, and an agent's lists at ten times the rows.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import autocannon from 'autocannon';
import { startServer } from '../e2e/test-server.mjs';
import { databaseIn, filledData, listingSearch, signInAgent } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';

const OWN_ROWS = 1000;
const ROUNDS = 3;
const ROUND_SECONDS = 3;
const TIMED_CALLS = 300;

const siteOf = (rows) => filledData({ listings: rows, inquiries: rows, agents: rows / OWN_ROWS });

/** The statements behind each search, as the server ran them. */
async function recordQueries(dataDir, searches) {
  const log = path.join(dataDir, 'queries.log');
  const recorder = JSON.stringify(path.join(import.meta.dirname, 'search/record-queries.cjs'));
  const variables = { NODE_OPTIONS: `--require ${recorder}`, QUERY_LOG: log };
  const server = await startServer({ dataDir, variables });
  const { call, agentId } = await signInAgent(server.url);
  const recorded = [];
  for (const search of searches) {
    writeFileSync(log, '');
    await call(`GET ${listingSearch(agentId, search)}`);
    recorded.push(readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse));
  }
  await server.stop();
  return recorded;
}

async function requestsPerSecond(options) {
  const result = await autocannon({ ...options, connections: 10, duration: ROUND_SECONDS });
  assert.equal(result.errors + result.non2xx, 0);
  return result.requests.total / result.duration;
}

async function againstBareRoute({ dataDir, url, headers, call, agentId }, search, queries) {
  const statements = [/ limit \? offset/, /^select count/, /^select "listings"\.\*/].map((kind) =>
    queries.find(({ sql }) => kind.test(sql)),
  );
  const bare = fork(path.join(import.meta.dirname, 'search/bare-server.mjs'), [
    databaseIn(dataDir),
    JSON.stringify(statements),
  ]);
  try {
    const [bareUrl] = await once(bare, 'message', { signal: AbortSignal.timeout(30_000) });
    const route = listingSearch(agentId, search);
    const { body } = await call(`GET ${route}`);
    assert.equal(body.content.length, 9);
    assert.equal((await (await fetch(bareUrl)).json()).total, body.totalElements);

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const ours = await requestsPerSecond({ url: url + route, headers });
      rounds.push({ ours, ratio: ours / (await requestsPerSecond({ url: bareUrl })) });
    }
    return {
      ours: median(rounds.map(({ ours }) => ours)),
      ratio: median(rounds.map(({ ratio }) => ratio)),
    };
  } finally {
    bare.kill();
  }
}

async function open(dataDir) {
  const server = await startServer({ dataDir });
  return { dataDir, ...server, ...(await signInAgent(server.url)) };
}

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
const queries = await recordQueries(largeData, [...Object.values(searches), { size: 200 }]);

const figures = [['Queries for a page of 200', queries[2].length, { most: queries[1].length }]];
const large = await open(largeData);
for (const [index, [name, search]] of Object.entries(searches).entries()) {
  const { ours, ratio } = await againstBareRoute(large, search, queries[index]);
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
