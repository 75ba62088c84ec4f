// node tools/bench/screening.mjs <the UN's consolidated.xml> [seed]
// How many listed names are found once respelled, how many ordinary ones are flagged, and the time for a large firm.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { startServer } from '../e2e/test-server.mjs';
import { databaseIn, demoData, signInAgent } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';
import { watchHealth } from './rig/sites.mjs';
import { listedIn, ordinary, respelled } from './screening/cases.mjs';
import { seeded } from './screening/respell.mjs';

const [ORDINARY, PEOPLE, RUNS] = [2000, 20_000, 15];
/** The matcher was tuned on seed 1. */
const [listPath, seed = '2'] = process.argv.slice(2);
if (!listPath) {
  console.log("Screening was not measured: it needs the path of the UN's list.");
  process.exit();
}
const xml = readFileSync(listPath, 'utf8');
const random = seeded(Number(seed));
const listed = listedIn(xml);
const [respellings, names] = [respelled(listed, random), ordinary(ORDINARY, random)];

/** Copies of one of the demo agent's deals, each with a lead and a person of its own. */
function addParties(db, people) {
  const deal = db
    .prepare('select * from deals where agencyId is null and inquiryId is not null')
    .get();
  const lead = db.prepare('select * from inquiries where id = ?').get(deal.inquiryId);
  const person = db.prepare('select * from people where id = ?').get(lead.personId);
  function copier(table, sample) {
    const columns = Object.keys(sample).filter((column) => column !== 'id');
    const insert = db.prepare(
      `insert into ${table} ("${columns.join('","')}") values (${columns.map(() => '?')})`,
    );
    return (change) =>
      insert.run(columns.map((column) => change[column] ?? sample[column])).lastInsertRowid;
  }
  const [addPerson, addLead] = [copier('people', person), copier('inquiries', lead)];
  const addDeal = copier('deals', { ...deal, listingId: null });
  db.transaction(() => {
    for (const { name } of people)
      addDeal({ inquiryId: addLead({ name, personId: addPerson({ name, otherNames: '[]' }) }) });
  })();
  return deal.id;
}

const dataDir = await demoData();
const db = new Sqlite(databaseIn(dataDir));
const dealId = addParties(
  db,
  Array.from({ length: PEOPLE / ORDINARY }, () => ordinary(ORDINARY, random)).flat(),
);
const server = await startServer({ dataDir });
const { call } = await signInAgent(server.url);

const form = new FormData();
form.append('file', new File([xml], 'list.xml'));
let slowest = watchHealth({ call });
const loadMs = await timed(async () =>
  assert.equal((await call('POST /api/compliance/lists', form)).status, 200),
);
const slowestInLoad = await slowest();
slowest = watchHealth({ call });
const waiting = db.prepare("select 1 from jobs where kind = 'screen-parties'");
const screenMs = await timed(async () => {
  while (waiting.get()) await sleep(50);
});
const figures = [
  ['Loading the list, ms', loadMs],
  ['Slowest other request during the load, ms', slowestInLoad],
  [`Screening ${PEOPLE} people, s`, screenMs / 1000],
  ['Slowest other request meanwhile, ms', await slowest(), { most: 500 }],
  ['Deals held', db.prepare('select count(distinct dealId) from screeningHits').pluck().get()],
];
for (const route of [
  `deals/${dealId}/file`,
  'compliance/files?show=hits',
  'compliance/files?show=all',
]) {
  const times = [];
  for (let run = 0; run < RUNS; run += 1)
    times.push(
      await timed(async () => assert.equal((await call(`GET /api/${route}`)).status, 200)),
    );
  figures.push([`${route}, median ms`, median(times)]);
}

async function measure(title, cases, isCounted, target) {
  const counted = new Set();
  for (const each of cases) {
    const { matches } = (
      await call('POST /api/compliance/screen', { name: each.name.slice(0, 200) })
    ).body;
    if (isCounted(matches, each)) counted.add(each);
  }
  const share = (some) => (100 * some.filter((each) => counted.has(each)).length) / some.length;
  figures.push([`${title} (${cases.length}), %`, share(cases), target]);
  for (const kind of new Set(cases.flatMap((each) => each.kind ?? [])))
    figures.push([`  ${kind}, %`, share(cases.filter((each) => each.kind === kind))]);
}
const isFound = (matches, { reference }) => matches.some((match) => match.reference === reference);
await measure('Found as listed', listed, isFound, { least: 100 });
await measure('Found once respelled', respellings, isFound, { least: 95 });
await measure('Ordinary names flagged', names, (matches) => matches.length > 0, { most: 2 });

db.close();
await server.stop();
report(`${listed.length} entries, seed ${seed}`, figures);
