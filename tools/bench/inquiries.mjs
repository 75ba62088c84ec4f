// Times the inquiry search of one agent with 50,000 inquiries.
import assert from 'node:assert/strict';
import { startServer } from '../e2e/test-server.mjs';
import { filledData, signInAgent } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';

const INQUIRIES = 50_000;
const RUNS = 30;

const search = (query) => `search?${new URLSearchParams({ size: 10, ...query })}`;

const CASES = {
  'first page': search({}),
  'last page': search({ page: INQUIRIES / 10 - 1 }),
  'one status': search({ status: 'NEW' }),
  'sorted by name': search({ sort: 'name', direction: 'asc' }),
  'common word': search({ q: 'available' }),
  'phone number': search({ q: '055 004 2424' }),
  'follow-ups due': search({ next: 'follow-up', sort: 'followUpAt', direction: 'asc' }),
  'no match': search({ q: 'helipad' }),
  'repeat contact': 'same-contact?phone=0500000103',
  viewings: 'viewings',
  'weekly chart': 'weekly',
};

const server = await startServer({ dataDir: await filledData({ inquiries: INQUIRIES }) });
const { call } = await signInAgent(server.url);
assert.ok((await call('GET /api/enquiries/search')).body.totalElements >= INQUIRIES);

const figures = [];
for (const [name, path] of Object.entries(CASES)) {
  const ask = async () => assert.equal((await call(`GET /api/enquiries/${path}`)).status, 200);
  const times = [];
  for (let run = 0; run < RUNS; run += 1) times.push(await timed(ask));
  figures.push([`${name}, median ms`, median(times)]);
}
await server.stop();
report(`${INQUIRIES} inquiries of one agent`, figures);
