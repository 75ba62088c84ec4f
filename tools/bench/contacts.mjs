// Times an import of 20,000 contacts against a bare one.
import assert from 'node:assert/strict';
import { startServer } from '../e2e/test-server.mjs';
import { fileForm } from '../operations/site-client.mjs';
import { bareContacts } from './import/bare-contacts.mjs';
import { databaseIn, demoData, signInAgent } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';

const ROWS = 20_000;
const ROUNDS = Number(process.env.ROUNDS ?? 3);

const rows = Array.from(
  { length: ROWS },
  (_, at) =>
    `${at + 1},Contact ${at},050${2_000_000 + at * 37},contact${at}@example.com,Asked about a two-bed,Investor,2025-03-${10 + (at % 19)}`,
);
const file = Buffer.from(['Record ID,Name,Phone,Email,Notes,Tags,Created', ...rows].join('\n'));

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const { url, stop } = await startServer({ dataDir: await demoData() });
  const { call, agentId } = await signInAgent(url);
  const send = (created) =>
    timed(async () => {
      const { body } = await call('POST /api/imports/leads', fileForm(file, 'contacts.csv'));
      assert.equal(body.created, created, body.message);
    });
  const [whole, again] = [await send(ROWS), await send(0)];
  await stop();
  const database = databaseIn(await demoData());
  rounds.push({ whole, again, bare: await timed(() => bareContacts(file, database, agentId)) });
}

const [whole, again, bare] = ['whole', 'again', 'bare'].map((name) =>
  median(rounds.map((round) => round[name])),
);
report(`Import of ${ROWS} contacts, ${file.length} bytes`, [
  ['Import, ms', whole],
  ['Bare import, ms', bare],
  ['Import / bare import', whole / bare, { most: 2 }],
  ['The same file again, ms', again],
]);
