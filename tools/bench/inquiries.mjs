// Times the inquiry search of one agent with 50,000 inquiries.
import assert from 'node:assert/strict';
import { startServer } from '../e2e/test-server.mjs';
import { filledData, signInAgent } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';

const INQUIRIES = 50_000;
const RUNS = 30;

const CASES = {
  'first page': {},
  'last page': { page: INQUIRIES / 10 - 1 },
  'one status': { status: 'NEW' },
  'sorted by name': { sort: 'name', direction: 'asc' },
  'common word': { q: 'available' },
  'phone number': { q: '055 004 2424' },
  'no match': { q: 'helipad' },
};

const server = await startServer({ dataDir: await filledData({ inquiries: INQUIRIES }) });
const { call } = await signInAgent(server.url);

const figures = [];
for (const [name, query] of Object.entries(CASES)) {
  const route = `GET /api/enquiries/search?${new URLSearchParams({ size: 10, ...query })}`;
  const times = [];
  for (let run = 0; run < RUNS; run += 1)
    times.push(
      await timed(async () => assert.ok((await call(route)).body.counts.total >= INQUIRIES)),
    );
  figures.push([`${name}, median ms`, median(times)]);
}
await server.stop();
report(`${INQUIRIES} inquiries of one agent`, figures);
