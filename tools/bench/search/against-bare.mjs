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
const WARM_UP = 3000;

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

export async function open(dataDir, program) {
  const server = await startServer({ dataDir, program });
  return { dataDir, ...server, ...(await signInAgent(server.url)) };
}

async function requestsPerSecond(options) {
  const result = await autocannon({ ...options, connections: 10, duration: ROUND_SECONDS });
  assert.equal(result.errors + result.non2xx, 0);
  return result.requests.total / result.duration;
}

/** Our requests a second, and their ratio to the other side's. Each first answers some that are not timed. */
export async function sideBySide(own, other) {
  for (const target of [own, other]) await autocannon({ ...target, amount: WARM_UP });
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const ours = await requestsPerSecond(own);
    rounds.push({ ours, ratio: ours / (await requestsPerSecond(other)) });
  }
  return {
    ours: median(rounds.map(({ ours }) => ours)),
    ratio: median(rounds.map(({ ratio }) => ratio)),
  };
}

/** `kinds` picks out of `queries` those for the rows and the count. */
export async function againstBareRoute({ dataDir, url, headers, call }, route, queries, kinds) {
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

    return await sideBySide({ url: url + route, headers }, { url: bareUrl });
  } finally {
    bare.kill();
  }
}
