// Upgrades a large firm and a tenth of it from the last release, and times every read of both.
import assert from 'node:assert/strict';
import Sqlite from 'better-sqlite3';
import { AGENT, client, command, signIn } from '../operations/site-client.mjs';
import { databaseIn, scratchData } from './rig/demo-data.mjs';
import { everyRead, isDownload, mayGoUnanswered } from './rig/every-read.mjs';
import { report, timed } from './rig/figures.mjs';
import { firstMembers, largeFirm } from './rig/large-firm.mjs';
import { DATABASE, openSite, watch } from './rig/sites.mjs';

const FIRMS = [
  { agents: 20, leads: 20_000 },
  { agents: 200, leads: 200_000 },
];
const ROLES = { agent: 'member1', manager: 'manager' };
const CALLS = 5;
const CHEAP_MS = 20;
const BLOCK_MS = 100;
const DEAREST = 5;

/** Which leads are one person's. */
function groupsOf(dataDir, rows, person, lead) {
  const db = new Sqlite(databaseIn(dataDir));
  const groups = `select group_concat("${lead}" order by "${lead}") from ${rows} group by "${person}" order by 1`;
  const leads = db.prepare(groups).pluck().all();
  db.close();
  return leads;
}

async function upgraded(firm) {
  const dataDir = largeFirm(scratchData(), firm);
  const entries = '"contactEntries" where "inquiryId" is not null';
  const people = groupsOf(dataDir, entries, 'contactId', 'inquiryId');
  const upgrade = await timed(async () =>
    assert.equal((await command(['migrate'], { DATA_DIR: dataDir })).code, 0),
  );
  assert.deepEqual(groupsOf(dataDir, 'inquiries', 'personId', 'id'), people);

  const site = await openSite(dataDir);
  const tokens = {};
  for (const [role, name] of Object.entries(ROLES))
    tokens[role] = await signIn(site.url, { ...AGENT, email: `${name}@example.com` });
  const answerTo = async (role, route) => (await client(site.url, tokens[role])(route)).body;
  const agency = (await answerTo('manager', 'GET /api/agency')).id;
  const asAdmin = client(
    site.url,
    await signIn(site.url, { ...AGENT, email: 'admin@example.com' }),
  );
  await asAdmin(`PUT /api/admin/agencies/${agency}/front`, { isShown: true });
  const { listing, deal, lead } = firstMembers(firm);
  const reads = await everyRead(site.call, {
    property: listing,
    properties: listing,
    deals: deal,
    enquiries: lead,
    agent: 1001,
    agents: 1001,
    details: 1001,
    agency,
    contacts: (await answerTo('agent', 'GET /api/contacts')).content[0].id,
    viewings: (await answerTo('agent', `GET /api/enquiries/${lead}/activity`)).viewings[0].id,
  });

  /** Reads an answer to its end without parsing it, which would stall this process. */
  async function statusOf(role, route) {
    const headers = { authorization: `Bearer ${tokens[role]}` };
    const { status, body } = await fetch(site.url + reads.get(route), { headers });
    await body?.pipeTo(new WritableStream());
    return status;
  }
  return { upgrade, site, reads, statusOf };
}

/** The quickest of some calls, the firms taking turns, or null if this role gets no answer. */
async function timeRead(firms, role, route) {
  const times = [Infinity, Infinity];
  for (let round = 0; round < (isDownload(route) ? 1 : CALLS); round++)
    for (const [index, { statusOf }] of firms.entries()) {
      let status;
      const ms = await timed(async () => (status = await statusOf(role, route)));
      assert.ok(status < 500 || mayGoUnanswered(route), `${route} answered ${status}`);
      if (status >= 300) return { status };
      times[index] = Math.min(times[index], ms);
    }
  return { small: times[0], large: times[1] };
}

const firms = [];
for (const firm of FIRMS) firms.push(await upgraded(firm));
const { upgrade, site, reads } = firms[1];

const [pages, downloads, unanswered] = [[], [], []];
for (const route of reads.keys()) {
  const refusals = [];
  for (const role of Object.keys(ROLES)) {
    const stopWatching = isDownload(route) && watch(() => site.call('GET /api/health'), 10);
    const { status, ...times } = await timeRead(firms, role, route);
    const block = stopWatching && (await stopWatching());
    if (status) refusals.push(status);
    else (stopWatching ? downloads : pages).push({ name: `${route}, ${role}`, ...times, block });
  }
  const isMeasured = refusals.length < 2 || refusals.every((status) => status === 403);
  if (!isMeasured && !mayGoUnanswered(route)) unanswered.push(`${route}: ${refusals}`);
}
for (const firm of firms) await firm.site.close();

const limitOf = ({ small }) => Math.round(Math.min(Math.max(CHEAP_MS, 2 * small), BLOCK_MS));
report(`${pages.length} pages and ${downloads.length} downloads on ${DATABASE}`, [
  ['The upgrade, ms', upgrade],
  ...pages
    .toSorted((a, b) => b.large - a.large)
    .filter((page, index) => index < DEAREST || page.large > limitOf(page))
    .map((page) => [
      `${page.name} (a tenth: ${Math.round(page.small)}), ms`,
      page.large,
      { most: limitOf(page) },
    ]),
  ...downloads.flatMap(({ name, small, large, block }) =>
    large < BLOCK_MS
      ? []
      : [
          [`${name}, ms`, large, { most: Math.round(Math.max(20 * small, BLOCK_MS)) }],
          [`${name}: slowest health, ms`, block, { most: BLOCK_MS }],
        ],
  ),
]);
assert.deepEqual(unanswered, [], 'Give these an address in rig/every-read.mjs');
