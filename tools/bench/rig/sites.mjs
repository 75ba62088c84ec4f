import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startServer } from '../../e2e/test-server.mjs';
import { SERVER } from '../../setup/run.mjs';
import { signInAgent } from './demo-data.mjs';
import { timed } from './figures.mjs';

const { TEST_DATABASE_URL } = process.env;
const HEALTH_PAUSE_MS = 40;

export const DATABASE = TEST_DATABASE_URL ? 'PostgreSQL' : 'SQLite';

async function onPostgres(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Serves a data folder or, with TEST_DATABASE_URL, a copy of it in a PostgreSQL database of its own. */
export async function openSite(folder) {
  const name = `bench_${randomUUID().slice(0, 8)}`;
  const dataDir = TEST_DATABASE_URL ? `${folder}-files` : folder;
  const variables = { TRUSTED_PROXIES: '127.0.0.1' };
  if (TEST_DATABASE_URL) {
    variables.DATABASE_URL = Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
    await onPostgres(TEST_DATABASE_URL, `create database ${name}`);
    execFileSync(process.execPath, [SERVER, 'restore', folder], {
      env: { ...variables, DATA_DIR: dataDir },
    });
    // As autovacuum would, a minute later.
    await onPostgres(variables.DATABASE_URL, 'vacuum analyze');
  }
  const start = async () => {
    const server = await startServer({ dataDir, variables });
    return { ...server, ...(await signInAgent(server.url)) };
  };
  const site = {
    ...(await start()),
    async restart() {
      await site.stop();
      Object.assign(site, await start());
    },
    async close() {
      await site.stop();
      if (TEST_DATABASE_URL)
        await onPostgres(TEST_DATABASE_URL, `drop database ${name} with (force)`);
    },
  };
  return site;
}

/** Repeats a call until the returned function is called, which gives the slowest in ms. A failure counts as endless. */
export function watch(call, pauseMs = HEALTH_PAUSE_MS) {
  let [slowest, isOn] = [0, true];
  const watching = (async () => {
    while (isOn) {
      let status;
      const ms = await timed(async () => ({ status } = await call()));
      slowest = Math.max(slowest, status < 300 ? ms : Infinity);
      await sleep(pauseMs);
    }
  })();
  return async () => {
    isOn = false;
    await watching;
    return slowest;
  };
}

export const watchHealth = ({ call }) => watch(() => call('GET /api/health'));
