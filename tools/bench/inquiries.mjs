// node tools/bench/inquiries.mjs, after a build: times the inquiry search of one agent with 50,000 inquiries.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { startServer } from '../e2e/test-server.mjs';

const INQUIRIES = 50_000;
const RUNS = 30;

const CASES = {
  'first page': {},
  'last page': { page: INQUIRIES / 10 - 1 },
  'one status': { status: 'NEW' },
  'sorted by name': { sort: 'name', direction: 'asc' },
  'common word': { q: 'available' },
  'phone number': { q: '055 004 2424' },
  'follow-ups due': { next: 'follow-up', sort: 'followUpAt', direction: 'asc' },
  'no match': { q: 'helipad' },
};

/** Fills up the agent's demo inquiries with copies, each with its own name, phone and time. */
function fill(dataDir, agentId) {
  const db = new Sqlite(path.join(dataDir, 'agent-panel.sqlite'));
  const samples = db.prepare('select * from inquiries where agentId = ?').all(agentId);
  const values = Object.keys(samples[0]).map((column) => `@${column}`);
  const insert = db.prepare(`insert into inquiries values (${values})`);
  db.transaction(() => {
    for (let index = samples.length; index < INQUIRIES; index += 1) {
      const sample = samples[index % samples.length];
      const name = `prospect ${(index * 7919) % INQUIRIES}`;
      const line = `55${String(index).padStart(7, '0')}`;
      insert.run({
        ...sample,
        id: null,
        name,
        phone: `+971${line}`,
        email: `prospect${index}@example.com`,
        searchName: name,
        searchPhone: `00971${line} 0${line}`,
        searchText: `${name}\n${sample.searchText}`,
        createdAt: new Date(Date.now() - (INQUIRIES - index) * 600_000).toISOString(),
      });
    }
  })();
  db.close();
}

async function measure(url, token) {
  const times = [];
  let answer;
  for (let run = 0; run < RUNS; run += 1) {
    const start = performance.now();
    const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    answer = await response.json();
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.ceil(share * RUNS) - 1]);
  return {
    matches: answer.totalElements ?? answer.total ?? answer.count,
    'median ms': at(0.5),
    'p95 ms': at(0.95),
  };
}

const dataDir = mkdtempSync(path.join(tmpdir(), 'agent-panel-bench-'));
const server = await startServer({ dataDir });
try {
  const signIn = await fetch(`${server.url}/api/auth/signin`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: 'agent@example.com', password: 'demo-password' }),
  });
  const { token, profile } = await signIn.json();
  fill(dataDir, profile.id);

  const results = {};
  for (const [name, query] of Object.entries(CASES)) {
    const params = new URLSearchParams({ size: 10, ...query });
    results[name] = await measure(`${server.url}/api/enquiries/search?${params}`, token);
  }
  for (const call of ['same-contact?phone=0500000103', 'viewings', 'weekly'])
    results[call] = await measure(`${server.url}/api/enquiries/${call}`, token);
  if (results['first page'].matches !== INQUIRIES) throw new Error('The list was not filled');

  console.log(`${INQUIRIES} inquiries, SQLite, ${cpus().length} x ${cpus()[0].model}`);
  console.table(results);
} finally {
  await server.stop();
  rmSync(dataDir, { recursive: true });
}
