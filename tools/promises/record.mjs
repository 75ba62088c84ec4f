// node tools/promises/record.mjs <release> [built checkout]: records what a release promises.
// It needs TEST_DATABASE_URL and pg_dump. See docs/developing.md.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { decodeJwt } from 'jose';
import { startServer } from '../e2e/test-server.mjs';
import { AGENT, client, fileForm, listing, photoForm, signIn } from '../operations/site-client.mjs';
import { root } from '../setup/run.mjs';
import { exportedNames } from './exported-names.mjs';
import { readSite } from './read-site.mjs';
import { packFiles, writeRecord } from './records.mjs';
import { createDatabase } from './scratch-database.mjs';

const [release, checkout = root] = process.argv.slice(2);
const program = path.resolve(checkout, 'dist/apps/api/main.js');

const STOCK = `name,amount,landArea,address,reference
Imported loft,990000,700,Business Bay,OLD-1
شقة مستوردة,1250000.5,820,"Marina, Dubai",OLD-2
Imported and edited,750000,510,JVC,OLD-3`;

/** A day's work on top of the demo. Resolves to the address of a photo that it uploaded. */
async function work(url, token) {
  async function call(route, body) {
    const answer = await client(url, token)(route, body);
    assert.ok(answer.status < 300, `${route}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
  const photo = (await call('POST /api/upload/main', await photoForm())).url;
  await call(
    'POST /api/property',
    listing('With a photo', { propertyMedia: [{ url: photo, isFeatured: true }] }),
  );
  await call('PUT /api/drafts/half-typed', {
    values: { name: 'Half typed', amount: 12 },
    version: 0,
  });

  const columns = STOCK.split('\n')[0].split(',');
  const mapping = JSON.stringify(Object.fromEntries(columns.map((name) => [name, name])));
  await call('POST /api/property/upload-csv', fileForm(STOCK, 'stock.csv', { mapping }));
  const { content } = await call('GET /api/property/search?search=name=like="*and edited*"');
  const imported = await call(`GET /api/property/${content[0].id}`);
  await call('PUT /api/property', { ...imported, amount: 700_000, description: '<p>Reduced</p>' });

  // The site has no mail server, so this inquiry's email stays due.
  const agentId = decodeJwt(token).sub;
  const [advert] = (await call(`GET /api/public/properties?agentId=${agentId}`)).content;
  const visitor = { name: 'Sam', email: 'sam@example.com', phone: '+971 50 123 4567' };
  await call('POST /api/enquiries', { ...visitor, propertyId: advert.id, message: 'Is it free?' });
  return photo;
}

async function recordSite(folder, variables) {
  const [dataDir, backup] = [path.join(folder, 'data'), path.join(folder, 'backup')];
  const server = await startServer({ program, dataDir, variables });
  const { url } = server;
  const tokens = {};
  for (const name of ['agent', 'agent2', 'admin', 'developer', 'agency'])
    tokens[name] = await signIn(url, { ...AGENT, email: `${name}@example.com` });

  const photo = await work(url, tokens.agent);
  const document = (await client(url)('GET /api/docs/json')).body;
  const given = {
    '/api/drafts/{id}': { id: 'half-typed' },
    '/api/auth/accounts/get': { query: { roleId: 3 } },
    '/api/auth/common/reviews/summary': { query: { accLoginId: 1 } },
    '/api/enquiries/same-contact': { query: { email: 'sam@example.com' } },
  };
  const answers = await readSite({ url, document, tokens, given });
  const time = Date.now();
  execFileSync(process.execPath, [program, 'backup', backup], {
    env: { DATA_DIR: dataDir, ...variables },
  });
  process.kill(server.pid, 'SIGTERM');
  await server.exited;

  // The demo's pictures would make the record many times larger.
  const isKept = (file) => /\.sqlite(-wal)?$/.test(file) || file.includes(path.parse(photo).name);
  const [data, backedUp] = [packFiles(dataDir, isKept), packFiles(backup, isKept)];
  return { document, site: { time, tokens, photo, answers, data, backup: backedUp } };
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
  writeRecord(release, 'exports', exportedNames(path.resolve(checkout)));
} finally {
  await database.drop();
  rmSync(scratch, { recursive: true });
}
