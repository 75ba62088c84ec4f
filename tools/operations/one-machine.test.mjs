import assert from 'node:assert/strict';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { startServer } from '../e2e/test-server.mjs';
import {
  addAgent,
  client,
  command,
  listing,
  photoForm,
  scratchFolder,
  searchAll,
  signIn,
} from './site-client.mjs';

async function emptySite(t) {
  const dataDir = scratchFolder(t);
  await addAgent({ DATA_DIR: dataDir });
  const server = await startServer({ dataDir, demo: false });
  t.after(server.stop);
  const token = await signIn(server.url);
  return { dataDir, server, token, call: client(server.url, token) };
}

test('a backup taken under writes restores whole, with its media', async (t) => {
  const { dataDir, token, call } = await emptySite(t);
  const written = [];
  const addWithPhoto = async () => {
    const { body: photo } = await call('POST /api/upload/main', await photoForm());
    written.push(
      (await call('POST /api/property', listing('with photo', { mainImageURL: photo.url }))).body
        .id,
    );
  };
  for (let count = 0; count < 5; count += 1) await addWithPhoto();

  const [backup, restoredDir] = [path.join(scratchFolder(t), 'backup'), scratchFolder(t)];
  let result;
  const backingUp = command(['backup', backup], { DATA_DIR: dataDir }).then(
    (ended) => (result = ended),
  );
  while (!result && written.length < 800) await addWithPhoto();
  assert.equal((await backingUp).code, 0, result.stderr);
  assert.equal((await command(['restore', backup], { DATA_DIR: restoredDir })).code, 0);

  const restored = await startServer({ dataDir: restoredDir, demo: false });
  t.after(restored.stop);
  const callRestored = client(restored.url, token);
  const listings = (await searchAll(callRestored, '')).reverse();
  assert.ok(listings.length >= 5);
  assert.deepEqual(
    listings.map(({ id }) => id),
    written.slice(0, listings.length),
  );
  for (const { mainImageURL } of listings)
    assert.equal((await callRestored(`GET ${mainImageURL}?size=thumbnail`)).status, 200);
});

test('a failing media folder gives a clear 503, and recovers by itself', async (t) => {
  const { dataDir, call } = await emptySite(t);
  writeFileSync(path.join(dataDir, 'media'), 'a file where the folder should be');
  const { status, body } = await call('POST /api/upload/media', await photoForm());
  assert.deepEqual(
    [status, body.message],
    [503, 'The file store is not available. Please try again.'],
  );

  rmSync(path.join(dataDir, 'media'));
  assert.equal((await call('POST /api/upload/media', await photoForm())).status, 200);
});

test('SIGTERM finishes the request in hand, then exits', { timeout: 60_000 }, async (t) => {
  const { server, token } = await emptySite(t);
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    expect: '100-continue',
  };
  const slow = request(`${server.url}/api/property`, { method: 'POST', headers });
  await once(slow, 'continue');

  process.kill(server.pid, 'SIGTERM');
  const takesNewRequests = () =>
    fetch(`${server.url}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (await takesNewRequests()) await setTimeout(50);

  const [answer] = await once(slow.end(JSON.stringify(listing('last one'))), 'response');
  assert.equal(answer.resume().statusCode, 201);
  assert.deepEqual(await server.exited, [0, null]);
});

test('a port in use and a bad setting each give one line', async (t) => {
  const { dataDir, server } = await emptySite(t);
  const { port } = new URL(server.url);
  const failure = async (variables) => {
    const { code, stderr } = await command(['serve'], { DATA_DIR: dataDir, ...variables });
    return [code, stderr];
  };
  assert.deepEqual(await failure({ PORT: port }), [
    1,
    `agent-panel: Port ${port} on 127.0.0.1 is in use. Set PORT to another.\n`,
  ]);
  assert.deepEqual(await failure({ PORT: 'eighty' }), [
    1,
    'agent-panel: PORT must be a whole number from 0 to 65535\n',
  ]);
});
