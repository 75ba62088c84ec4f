import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../e2e/test-server.mjs';
import { bareImport } from './import/bare-import.mjs';
import { portfolioFile } from './import/portfolio-file.mjs';

const ROWS = 29_000;
const ROUNDS = 3;
const SEARCH_PAUSE_MS = 25;

const scratch = mkdtempSync(path.join(tmpdir(), 'agent-panel-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true }));
const seeded = path.join(scratch, 'seeded');

function freshData() {
  const folder = mkdtempSync(path.join(scratch, 'data-'));
  cpSync(seeded, folder, { recursive: true });
  return folder;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Only Linux reports a process's peak. */
function peakMegabytes(pid) {
  const status = `/proc/${pid}/status`;
  return existsSync(status) ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1] / 1024 : NaN;
}

async function signIn(url) {
  const answer = await fetch(`${url}/api/auth/signin`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: 'agent@example.com', password: 'demo-password' }),
  });
  const { token, profile } = await answer.json();
  return { headers: { authorization: `Bearer ${token}` }, agentId: profile.id };
}

/** The first import of a newly started server, so the worker's start is counted. */
async function importOnce(bytes, rows, { whileSearching = false } = {}) {
  const { url, pid, stop } = await startServer({ dataDir: freshData() });
  const { headers, agentId } = await signIn(url);
  const search = async () => {
    const answer = await fetch(
      `${url}/api/property/search?search=agentId==${agentId};name=like=*view*`,
      { headers },
    );
    assert.ok((await answer.json()).content);
  };
  await search();

  const body = new FormData();
  body.append('file', new File([bytes], 'portfolio.csv'));
  let isDone = false;
  const importing = timed(async () => {
    const answer = await (
      await fetch(`${url}/api/property/upload-csv`, { method: 'POST', headers, body })
    ).json();
    isDone = true;
    assert.equal(answer.created, rows, answer.message);
  });
  const searches = [];
  while (whileSearching && !isDone) {
    searches.push(await timed(search));
    await sleep(SEARCH_PAUSE_MS);
  }
  const result = { ms: await importing, searches, peak: peakMegabytes(pid), agentId };
  await stop();
  return result;
}

await (await startServer({ dataDir: seeded })).stop();
const [large, small] = [portfolioFile(ROWS), portfolioFile(ROWS / 10)];
const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const whole = await importOnce(large, ROWS);
  const database = path.join(freshData(), 'agent-panel.sqlite');
  const bare = await timed(() => bareImport(large, database, whole.agentId));
  rounds.push({ whole, bare, tenth: await importOnce(small, ROWS / 10) });
}
const busy = await importOnce(large, ROWS, { whileSearching: true });

const median = (pick) => percentile(rounds.map(pick), 0.5);
const [whole, bare, tenth] = [
  median((r) => r.whole.ms),
  median((r) => r.bare),
  median((r) => r.tenth.ms),
];
const figures = [
  ['Import / bare import', whole / bare, 2],
  ['Peak server memory, MB', Math.max(busy.peak, ...rounds.map((r) => r.whole.peak)), 400],
  [
    `Search p95 meanwhile, ms (${busy.searches.length} searches)`,
    percentile(busy.searches, 0.95),
    100,
  ],
  ['Ten times the rows, times the time', whole / tenth, 12],
];

console.log(
  `\nImport of ${ROWS} rows, ${large.length} bytes; Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`,
);
console.log(
  `Median of ${ROUNDS}: ${whole.toFixed()} ms; bare ${bare.toFixed()} ms; a tenth of the rows ${tenth.toFixed()} ms`,
);
console.table(
  Object.fromEntries(
    figures.map(([name, value, limit]) => [name, { measured: Number(value.toFixed(2)), limit }]),
  ),
);
if (figures.some(([, value, limit]) => value > limit)) process.exitCode = 1;
