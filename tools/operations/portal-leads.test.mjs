import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { startServer } from '../e2e/test-server.mjs';
import { connectBayut, inLanes, sendLead } from './signed-leads.mjs';
import { addAgent, client, command, listing, scratchFolder, signIn } from './site-client.mjs';

const LEADS = 1000;
const AT_ONCE = 10;
const KILLED_AFTER = 900;

async function openSite(t, settings = {}) {
  const dataDir = path.join(scratchFolder(t), 'data');
  await addAgent({ DATA_DIR: dataDir });
  const site = { dataDir };
  site.start = async (folder = dataDir, variables = settings) => {
    await site.server?.stop();
    site.server = await startServer({ dataDir: folder, demo: false, variables });
    site.call = client(site.server.url, await signIn(site.server.url));
  };
  await site.start();
  t.after(() => site.server.stop());
  site.hook = await connectBayut(site.call);
  return site;
}

test(`${LEADS} signed leads, sent twice with a kill -9 between, are each stored once`, async (t) => {
  const site = await openSite(t);
  const { id, reference } = (await site.call('POST /api/property', listing('Asked about'))).body;
  const send = (number) => sendLead(site.server.url, site.hook, number, reference);
  const stored = async () => (await site.call('GET /api/enquiries')).body;

  // The kill comes with leads in hand, so some may be stored and never acknowledged.
  const acknowledged = [];
  await inLanes(LEADS, AT_ONCE, async (number) => {
    const answer = await send(number).catch(() => null);
    if (!answer) return;
    assert.equal(answer.status, 200);
    if (acknowledged.push(`Client ${number}`) === KILLED_AFTER)
      process.kill(site.server.pid, 'SIGKILL');
  });
  assert.ok(acknowledged.length >= KILLED_AFTER && acknowledged.length < LEADS);

  await site.start();
  const survivors = new Set((await stored()).map(({ name }) => name));
  assert.deepEqual(
    acknowledged.filter((name) => !survivors.has(name)),
    [],
  );

  await inLanes(LEADS, AT_ONCE, async (number) => assert.equal((await send(number)).status, 200));
  const leads = await stored();
  assert.deepEqual([leads.length, new Set(leads.map(({ name }) => name)).size], [LEADS, LEADS]);
  assert.ok(leads.every(({ propertyId }) => propertyId === id));
  assert.equal((await site.call('GET /api/notifications')).body.unread, LEADS);
});

test('a key that the operator set is in no backup, and `restore` and health say that it is missing', async (t) => {
  const key = { ENCRYPTION_KEY: 'a-key-that-the-operator-chose-and-keeps' };
  const site = await openSite(t, key);
  const [backup, restored] = [`${site.dataDir}-backup`, `${site.dataDir}-restored`];
  await command(['backup', backup], { DATA_DIR: site.dataDir, ...key });
  assert.ok(existsSync(backup) && !readdirSync(backup).includes('encryption.key'));
  assert.match(
    (await command(['restore', backup], { DATA_DIR: restored })).stdout,
    /Set ENCRYPTION_KEY/,
  );
  const send = async () => (await sendLead(site.server.url, site.hook, 1)).status;
  const warning = async () => (await site.call('GET /api/health')).body.warning;

  await site.start(restored, { LOG_LEVEL: 'silent' });
  assert.equal(await send(), 503);
  assert.match(await warning(), /Set ENCRYPTION_KEY/);
  await site.start(restored, key);
  assert.deepEqual([await send(), await warning()], [200, undefined]);
});
