// Times matching in both directions, with 100,000 available listings in one agent's stock.
import assert from 'node:assert/strict';
import Sqlite from 'better-sqlite3';
import { startServer } from '../e2e/test-server.mjs';
import { databaseIn, filledData, signInAgent } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';

const [LISTINGS, LEADS] = [100_000, 10_000];
const RUNS = 30;
const TARGET = { most: 100 };

const WISHES = {
  'Anything for sale': { purpose: 'buy' },
  'A budget': { purpose: 'buy', maxBudget: 3_000_000 },
  'A budget, beds, a type and areas': {
    purpose: 'buy',
    maxBudget: 3_000_000,
    minBeds: 2,
    categoryIds: [1],
    areaIds: [1, 2, 3, 4, 5],
  },
  'A yearly rent': { purpose: 'rent', minBudget: 60_000, maxBudget: 150_000 },
};

const dataDir = await filledData({
  listings: LISTINGS,
  inquiries: LEADS,
  vary: (sample, index) => ({
    statusId: 1,
    availability: 'available',
    permitExpiry: null,
    amount: Math.round(sample.amount * (0.7 + (index % 61) / 100)),
    areaId: 1 + (index % 37),
  }),
});
const db = new Sqlite(databaseIn(dataDir));
db.exec(`
  insert or ignore into requirements (inquiryId, purpose, maxBudget, minBeds, categoryIds, areaIds)
  select id, iif(id % 3, 'buy', 'rent'), 500000 * (1 + id % 20), id % 4, '[]', json_array(1 + id % 37, 1 + id % 5)
  from inquiries`);
const { id: listingId } = db
  .prepare('select max(id) as id from listings where saleTypeId = 1')
  .get();
db.close();

const server = await startServer({ dataDir });
const { call } = await signInAgent(server.url);
const figures = [];

async function measure(name, route) {
  const { totalElements } = (await call(route)).body;
  assert.ok(totalElements > 0, `${name} found nothing`);
  const times = [];
  for (let run = 0; run < RUNS; run += 1) times.push(await timed(() => call(route)));
  figures.push([`${name} (${totalElements} found), median ms`, median(times), TARGET]);
}

for (const [name, wanted] of Object.entries(WISHES)) {
  assert.equal((await call('PUT /api/enquiries/1/requirement', wanted)).status, 200);
  await measure(name, 'GET /api/enquiries/1/matches');
}
await measure("A listing's buyers", `GET /api/property/${listingId}/matches`);
await server.stop();
report(`${LISTINGS} listings and ${LEADS} requirements of one agent`, figures);
