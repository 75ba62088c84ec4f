import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { startServer } from '../../e2e/test-server.mjs';
import { AGENT, client } from '../../operations/site-client.mjs';

const scratch = mkdtempSync(path.join(tmpdir(), 'agent-panel-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, maxRetries: 5 }));

export const databaseIn = (dataDir) => path.join(dataDir, 'agent-panel.sqlite');

/** A data folder with the demo as it is seeded, by our server or by another `program`. */
export async function demoData(program) {
  const seeded = path.join(scratch, program ? 'seeded-by-other' : 'seeded');
  if (!existsSync(seeded)) await (await startServer({ dataDir: seeded, program })).stop();
  return copyOf(seeded);
}

export const scratchData = () => mkdtempSync(path.join(scratch, 'data-'));

export function copyOf(dataDir) {
  const folder = scratchData();
  cpSync(dataDir, folder, { recursive: true });
  return folder;
}

export async function signInAgent(url) {
  const { token, profile } = (await client(url)('POST /api/auth/signin', AGENT)).body;
  return {
    call: client(url, token),
    headers: { authorization: `Bearer ${token}` },
    agentId: profile.id,
  };
}

function addCopies(db, table, samples, count, change) {
  const values = Object.keys(samples[0]).map((column) => `@${column}`);
  const insert = db.prepare(`insert into ${table} values (${values})`);
  return Array.from({ length: count }, (_, index) => {
    const sample = samples[index % samples.length];
    return insert.run({ ...sample, id: null, ...change(sample, index) }).lastInsertRowid;
  });
}

function listingCopy(sample, index) {
  const permit = sample.permitNumber && String(7_000_000 + index);
  return {
    name: `${sample.name} ${index}`,
    searchName: `${sample.searchName} ${index}`,
    reference: `B-${index}`,
    searchReference: `b-${index}`,
    permitNumber: permit,
    searchPermit: permit,
  };
}

function inquiryCopy(sample, index, count) {
  const name = `prospect ${(index * 7919) % count}`;
  const line = `55${String(index).padStart(7, '0')}`;
  return {
    name,
    phone: `+971${line}`,
    email: `prospect${index}@example.com`,
    searchName: name,
    searchPhone: `00971${line} 0${line}`,
    searchText: `${name}\n${sample.searchText}`,
    createdAt: new Date(Date.now() - (count - index) * 600_000).toISOString(),
  };
}

/**
 * The demo, with copies of its agent's listings and inquiries added. They are dealt out in turn to
 * that agent and to as many more as make `agents`. `vary` gives a listing's further columns.
 */
export async function filledData({ listings = 0, inquiries = 0, agents = 1, vary, program }) {
  const dataDir = await demoData(program);
  const db = new Sqlite(databaseIn(dataDir));
  const agent = db.prepare('select * from accounts where email = ?').get(AGENT.email);
  const ownRows = (table) => db.prepare(`select * from ${table} where agentId = ?`).all(agent.id);

  db.transaction(() => {
    const others = addCopies(db, 'accounts', [agent], agents - 1, (_, index) => ({
      email: `bench${index}@example.com`,
    }));
    const ids = [agent.id, ...others];
    for (const [table, count, copy] of [
      [
        'listings',
        listings,
        (sample, index) => ({ ...listingCopy(sample, index), ...vary?.(sample, index) }),
      ],
      ['inquiries', inquiries, inquiryCopy],
    ]) {
      // Each sample once per agent, so that every agent has the same mix.
      const samples = ownRows(table).flatMap((row) => ids.map((agentId) => ({ ...row, agentId })));
      addCopies(db, table, samples, count, (sample, index) => copy(sample, index, count));
    }
  })();
  db.close();
  return dataDir;
}

/** The request behind an agent's Approved tab. */
export function listingSearch(agentId, { text, size = 9 } = {}) {
  const search = [
    `agentId==${agentId};developerApprovalStatus=="APPROVED";listingStatus.id=in=(1)`,
    ...(text ? [`keywords=like="*${text}*"`] : []),
  ].join(';');
  return `/api/property/search?${new URLSearchParams({ search, size })}`;
}
