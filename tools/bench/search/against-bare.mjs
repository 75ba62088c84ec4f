import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import autocannon from 'autocannon';
import { startServer } from '../../e2e/test-server.mjs';
import { databaseIn, signInAgent } from '../rig/demo-data.mjs';
import { median } from '../rig/figures.mjs';

const ROUNDS = 3;
const ROUND_SECONDS = 3;

/** The statements behind each route, as the server ran them. `routesFor` takes the agent's id. */
export async function recordQueries(dataDir, routesFor) {
  const log = path.join(dataDir, 'queries.log');
  const recorder = JSON.stringify(path.join(import.meta.dirname, 'record-queries.cjs'));
  const variables = { NODE_OPTIONS: `--require ${recorder}`, QUERY_LOG: log };
  const server = await startServer({ dataDir, variables });
  const { call, agentId } = await signInAgent(server.url);
  const recorded = [];
  for (const route of routesFor(agentId)) {
    writeFileSync(log, '');
    await call(`GET ${route}`);
    recorded.push(readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse));
  }
  await server.stop();
  return recorded;
}

export async function open(dataDir) {
  const server = await startServer({ dataDir });
  return { dataDir, ...server, ...(await signInAgent(server.url)) };
}

async function requestsPerSecond(options) {
  const result = await autocannon({ ...options, connections: 10, duration: ROUND_SECONDS });
  assert.equal(result.errors + result.non2xx, 0);
  return result.requests.total / result.duration;
}

/**
 * `kinds` picks out of `queries` those for the rows, the count and, if there is one, the page's ids.
 * Each side first answers `warmUp` requests that are not timed.
 */
export async function againstBareRoute(
  { dataDir, url, headers, call },
  route,
  queries,
  kinds,
  warmUp = 0,
) {
  const statements = kinds.map((kind) => queries.find(({ sql }) => kind.test(sql)));
  const bare = fork(path.join(import.meta.dirname, 'bare-server.mjs'), [
    databaseIn(dataDir),
    JSON.stringify(statements),
  ]);
  try {
    const [bareUrl] = await once(bare, 'message', { signal: AbortSignal.timeout(30_000) });
    const { body } = await call(`GET ${route}`);
    const { content, total } = await (await fetch(bareUrl)).json();
    assert.deepEqual(
      [body.content.length, content.length, total],
      [body.size, body.size, body.totalElements],
    );

    if (warmUp > 0)
      for (const target of [{ url: url + route, headers }, { url: bareUrl }])
        await autocannon({ ...target, amount: warmUp });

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
