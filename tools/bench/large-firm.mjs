// Upgrades a firm of 200 agents and 200,000 leads from the last release, and times twenty of them opening Today.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { startServer } from '../e2e/test-server.mjs';
import { AGENT, client, command, signIn } from '../operations/site-client.mjs';
import { report, timed } from './rig/figures.mjs';
import { largeFirm } from './rig/large-firm.mjs';

const FIRM = { agents: 200, leads: 200_000 };
const AT_ONCE = 20;
const TODAY = ['today', 'enquiries/weekly', 'calls-to-make', 'notifications'];

const dataDir = largeFirm(mkdtempSync(path.join(tmpdir(), 'agent-panel-bench-')), FIRM);

/** Which leads are one person's. */
function groupsOf(rows, person, lead) {
  const db = new Sqlite(path.join(dataDir, 'agent-panel.sqlite'));
  const groups = `select group_concat("${lead}" order by "${lead}") from ${rows} group by "${person}" order by 1`;
  const leads = db.prepare(groups).pluck().all();
  db.close();
  return leads;
}

const peopleBefore = groupsOf(
  '"contactEntries" where "inquiryId" is not null',
  'contactId',
  'inquiryId',
);
const upgrade = await timed(async () =>
  assert.equal((await command(['migrate'], { DATA_DIR: dataDir })).code, 0),
);
assert.deepEqual(groupsOf('inquiries', 'personId', 'id'), peopleBefore);
const { url, stop } = await startServer({ dataDir });

async function readerFor(name) {
  const call = client(url, await signIn(url, { ...AGENT, email: `${name}@example.com` }));
  return async (address) => assert.equal((await call(`GET /api/${address}`)).status, 200);
}
const members = await Promise.all(
  Array.from({ length: AT_ONCE }, (_, index) => readerFor(`member${index + 1}`)),
);
const figures = [
  ['upgrade, ms', upgrade],
  [
    `Today for ${AT_ONCE} agents at once, ms`,
    await timed(() => Promise.all(members.flatMap((read) => TODAY.map(read)))),
  ],
];
for (const [who, read] of [
  ['an agent', members[0]],
  ['a manager', await readerFor('manager')],
])
  for (const address of ['contacts', 'contacts?q=client 77', 'enquiries/search', 'today', 'tasks'])
    figures.push([`${address} for ${who}, ms`, await timed(() => read(address))]);

await stop();
rmSync(dataDir, { recursive: true });
report(`${FIRM.agents} agents and ${FIRM.leads} leads`, figures);
