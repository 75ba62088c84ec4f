// node tools/promises/record.mjs <release> [built checkout]: records what a release promises.
// It needs TEST_DATABASE_URL and pg_dump. See docs/developing.md.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startServer } from '../e2e/test-server.mjs';
import { client } from '../operations/site-client.mjs';
import { root } from '../setup/run.mjs';
import { agentsDay, firmsDay, signInEveryone } from './days-work.mjs';
import { readSite } from './read-site.mjs';
import { packFiles, writeRecord } from './records.mjs';
import { createDatabase } from './scratch-database.mjs';

const [release, checkout = root] = process.argv.slice(2);
const program = path.resolve(checkout, 'dist/apps/api/main.js');

const DAY_MS = 24 * 3600_000;

async function recordSite(folder, variables) {
  const [dataDir, backup] = [path.join(folder, 'data'), path.join(folder, 'backup')];
  const server = await startServer({ program, dataDir, variables });
  const { url } = server;
  const tokens = await signInEveryone(url);

  const photo = await agentsDay(url, tokens.agent);
  const handedOut = await firmsDay(url, tokens);
  const inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString();
  const year = { query: { from: inDays(-360).slice(0, 10), to: inDays(1).slice(0, 10) } };
  const document = (await client(url)('GET /api/docs/json')).body;
  const given = {
    '/api/drafts/{id}': { id: 'half-typed' },
    '/api/auth/accounts/get': { query: { roleId: 3 } },
    '/api/auth/common/reviews/summary': { query: { accLoginId: 1 } },
    '/api/enquiries/same-contact': { query: { email: 'sam@example.com' } },
    '/api/viewings': { query: { from: inDays(-20), until: inDays(10) } },
    '/api/commission': year,
    '/api/commission/export-csv': year,
    '/api/agency/performance': year,
  };
  const answers = await readSite({ url, document, tokens, given });
  const time = Date.now();
  execFileSync(process.execPath, [program, 'backup', backup], {
    env: { DATA_DIR: dataDir, ...variables },
  });
  process.kill(server.pid, 'SIGTERM');
  await server.exited;

  // The demo's pictures would make the record many times larger.
  const isKept = (file) =>
    /\.(sqlite(-wal)?|key)$|^documents\/./.test(file) || file.includes(path.parse(photo).name);
  const [data, backedUp] = [packFiles(dataDir, isKept), packFiles(backup, isKept)];
  return { document, site: { time, tokens, photo, handedOut, answers, data, backup: backedUp } };
}

function dump(url) {
  const flags = ['--no-owner', '--no-privileges', '--rows-per-insert=500'];
  const script = execFileSync('pg_dump', [...flags, url], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  // The first kind of line is for psql alone, and an older server refuses the second.
  return script.replace(/^(\\(un)?restrict |SET transaction_timeout).*$/gm, '');
}

assert.ok(release && process.env.TEST_DATABASE_URL, 'Name the release, and set TEST_DATABASE_URL');
const scratch = mkdtempSync(path.join(tmpdir(), 'agent-panel-record-'));
const database = await createDatabase();
try {
  const onSqlite = await recordSite(path.join(scratch, 'sqlite'), {});
  const onPostgres = await recordSite(path.join(scratch, 'postgres'), {
    DATABASE_URL: database.url,
  });
  writeRecord(release, 'sqlite', onSqlite.site);
  writeRecord(release, 'postgres', { ...onPostgres.site, dump: dump(database.url) });
  writeRecord(release, 'openapi', onSqlite.document);
} finally {
  await database.drop();
  rmSync(scratch, { recursive: true });
}
