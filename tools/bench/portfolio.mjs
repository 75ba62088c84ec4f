// One agent with 72,000 listings and 100,000 inquiries. With TEST_DATABASE_URL, on PostgreSQL.
import assert from 'node:assert/strict';
import { AGENT, client, fileForm, listing } from '../operations/site-client.mjs';
import { filledData } from './rig/demo-data.mjs';
import { megabytes, report, timed } from './rig/figures.mjs';
import { DATABASE, openSite, watch, watchHealth } from './rig/sites.mjs';

const [LISTINGS, INQUIRIES, UPDATED, VISITORS] = [72_000, 100_000, 20_000, 15];

const site = await openSite(await filledData({ listings: LISTINGS, inquiries: INQUIRIES }));
const { url, headers, call } = site;
const figures = [];

async function step(name, work) {
  const slowestHealth = watchHealth(site);
  figures.push([`${name}, ms`, await timed(work)]);
  figures.push([`${name}: slowest health, ms`, await slowestHealth(), { most: 250 }]);
}

async function download(route) {
  const response = await fetch(url + route, { headers });
  assert.equal(response.status, 200);
  await response.body.pipeTo(new WritableStream());
}

async function reprice(count, price) {
  const rows = Array.from({ length: count }, (_, index) => `B-${index},${price + index}`);
  const mapping = JSON.stringify({ reference: 'reference', amount: 'amount' });
  const form = fileForm(['reference,amount', ...rows].join('\n'), 'prices.csv', { mapping });
  const { body } = await call('POST /api/property/upload-csv', form);
  assert.equal(body.updated, count, body.message);
}

await step('All inquiries', () => download('/api/enquiries'));
await step('Export as CSV', () => download('/api/property/export-csv'));
await step('Export as a workbook', () => download('/api/property/export-xlsx'));
await step('A one-row update', () => reprice(1, 700_000));

const preview = await call('POST /api/imports/listings', { references: ['b-0'] });
figures.push([
  'What its preview fetches, kB',
  JSON.stringify(preview.body).length / 1000,
  { most: 10 },
]);
figures.push(['Peak memory so far, MB', megabytes(site.pid, 'VmHWM'), { most: 450 }]);

const parts = (await call('GET /api/imports/export-parts')).body;
for (const format of ['csv', 'xlsx']) {
  const response = await fetch(
    `${url}/api/property/export-${format}?${new URLSearchParams(parts[0])}`,
    { headers },
  );
  const bytes = Buffer.from(await response.arrayBuffer());
  const { body } = await call('POST /api/property/upload-csv', fileForm(bytes, `part.${format}`));
  assert.deepEqual([body.created, body.updated], [0, 0], body.message);
  figures.push([
    `The first of ${parts.length} parts as ${format}, MB`,
    bytes.length / 2 ** 20,
    { most: 10 },
  ]);
}

const other = { ...AGENT, email: 'agent2@example.com' };
const signIn = () => client(url)('POST /api/auth/signin', other);
const asOther = client(url, (await signIn()).body.token);
const [cookie] = (await signIn()).headers.get('set-cookie').split(';');
const shown = (await call('GET /api/public/properties?sort=newest&size=200')).body.content;
let visits = 0;
async function visit() {
  visits += 1;
  const from = { 'x-forwarded-for': `10.1.${visits >> 8}.${visits & 255}` };
  const { status } = await fetch(
    `${url}/api/public/properties/${shown[visits % shown.length].id}/views`,
    { method: 'POST', headers: from },
  );
  // An updated listing leaves the site until it is reviewed.
  return { status: status === 404 ? 204 : status };
}

const visitors = Array.from({ length: VISITORS }, () => watch(visit, 200));
const saves = watch(() => asOther('POST /api/property', listing('Meanwhile')), 300);
const signIns = watch(signIn, 500);
const returns = watch(() => client(url)('POST /api/auth/refresh', undefined, { cookie }), 300);
await step(`Updating ${UPDATED} listings`, () => reprice(UPDATED, 800_000));
figures.push(
  [
    'Slowest view meanwhile, ms',
    Math.max(...(await Promise.all(visitors.map((end) => end())))),
    { most: 250 },
  ],
  ["Another agent's slowest save meanwhile, ms", await saves(), { most: 250 }],
  ['Slowest sign-in meanwhile, ms', await signIns(), { most: 250 }],
  ['Slowest return of a signed-in user meanwhile, ms', await returns(), { most: 250 }],
  ['Peak memory, MB', megabytes(site.pid, 'VmHWM'), { most: 600 }],
);

await site.close();
report(`${LISTINGS} listings and ${INQUIRIES} inquiries of one agent, on ${DATABASE}`, figures);
