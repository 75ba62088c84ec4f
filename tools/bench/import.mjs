// Times an import of 10 MB against a bare one, and watches the server meanwhile.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../e2e/test-server.mjs';
import { fileForm } from '../operations/site-client.mjs';
import { bareImport } from './import/bare-import.mjs';
import { portfolioFile, portfolioWorkbook } from './import/portfolio-file.mjs';
import { databaseIn, demoData, listingSearch, signInAgent } from './rig/demo-data.mjs';
import { median, megabytes, percentile, report, timed } from './rig/figures.mjs';

const ROWS = 29_000;
const ROUNDS = 3;
const SEARCH_PAUSE_MS = 25;

/** The first import of a newly started server, so the worker's start is counted. */
async function importOnce(bytes, rows, { whileSearching = false, name = 'portfolio.csv' } = {}) {
  const { url, pid, stop } = await startServer({ dataDir: await demoData() });
  const { call, agentId } = await signInAgent(url);
  const route = `GET ${listingSearch(agentId, { text: 'view' })}`;
  const search = async () => assert.ok((await call(route)).body.content);
  await search();

  let isDone = false;
  const importing = timed(async () => {
    const { body } = await call('POST /api/property/upload-csv', fileForm(bytes, name));
    isDone = true;
    assert.equal(body.created, rows, body.message);
  });
  const searches = [];
  while (whileSearching && !isDone) {
    searches.push(await timed(search));
    await sleep(SEARCH_PAUSE_MS);
  }
  const result = { ms: await importing, searches, peak: megabytes(pid, 'VmHWM'), agentId };
  await stop();
  return result;
}

const [large, small] = [portfolioFile(ROWS), portfolioFile(ROWS / 10)];
const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const whole = await importOnce(large, ROWS);
  const database = databaseIn(await demoData());
  const bare = await timed(() => bareImport(large, database, whole.agentId));
  rounds.push({ whole, bare, tenth: await importOnce(small, ROWS / 10) });
}
const busy = await importOnce(large, ROWS, { whileSearching: true });
const workbook = await importOnce(await portfolioWorkbook(ROWS), ROWS, { name: 'portfolio.xlsx' });

const whole = median(rounds.map((round) => round.whole.ms));
const bare = median(rounds.map((round) => round.bare));
const tenth = median(rounds.map((round) => round.tenth.ms));
const peak = Math.max(busy.peak, ...rounds.map((round) => round.whole.peak));

report(`Import of ${ROWS} rows, ${large.length} bytes`, [
  ['Import, ms', whole],
  ['Import / bare import', whole / bare, { most: 2 }],
  ['Peak server memory, MB', peak, { most: 400 }],
  ['Search p95 meanwhile, ms', percentile(busy.searches, 0.95), { most: 100 }],
  ['Ten times the rows, times the time', whole / tenth, { most: 12 }],
  ['As a workbook, ms', workbook.ms],
  ['As a workbook, peak server memory, MB', workbook.peak, { most: 450 }],
]);
