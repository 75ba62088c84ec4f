import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { startServer } from '../e2e/test-server.mjs';
import { startMailServer } from './mail-server.mjs';
import {
  addAgent,
  childrenOf,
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

test('a crash of the picture encoder costs only the picture in hand', async (t) => {
  const { server, call } = await emptySite(t);
  const upload = async () => call('POST /api/upload/media', await photoForm());
  const inHand = upload();
  // It is started by the first picture, and is far from ready when it is first seen.
  while (childrenOf(server.pid).length === 0) await setTimeout(1);
  process.kill(childrenOf(server.pid)[0], 'SIGKILL');
  const { status, body } = await inHand;
  assert.deepEqual(
    [status, body.message],
    [503, 'The image could not be processed just now. Please try again.'],
  );
  assert.equal((await upload()).status, 200);
});

test('SIGTERM finishes the request in hand, then exits', { timeout: 60_000 }, async (t) => {
  const { server, token, call } = await emptySite(t);
  await call('POST /api/upload/media', await photoForm());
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
  const { server } = await emptySite(t);
  const dataDir = scratchFolder(t);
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

test('a second server on one folder is refused, but not the commands, nor a server after a crash', async (t) => {
  const { dataDir, server, call } = await emptySite(t);
  const variables = { DATA_DIR: dataDir, PORT: '0' };
  const second = await command(['serve'], variables);
  assert.equal(second.code, 1);
  assert.match(second.stderr, /^agent-panel: Another server is running on .*\n$/);
  for (const args of [
    ['release', 'list'],
    ['user', 'add', 'b@example.com', '--name', 'B'],
  ])
    assert.equal((await command(args, variables)).code, 0);
  assert.equal((await call('POST /api/property', listing('still saved'))).status, 201);

  await server.stop();
  t.after((await startServer({ dataDir, demo: false })).stop);
});

// A limit on the size of the server's files stands in for a disk, which only root could make.
test(
  'a full disk is named, fails health, leaves no part of a file, and recovers unaided',
  { skip: process.platform !== 'linux' && 'needs prlimit' },
  async (t) => {
    const { dataDir, server, call } = await emptySite(t);
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const tries = async () => [
      await call('POST /api/upload/media', await photoForm()),
      await call('POST /api/property', listing('needs room')),
      await call('GET /api/health'),
    ];

    limitFiles(100);
    const [upload, ...others] = await tries();
    assert.equal(upload.status, 503);
    assert.match(upload.body.message, /is full/);
    for (const { status, body } of others) {
      assert.deepEqual([status, body.code], [503, 'disk-full']);
      assert.match(body.message, /DATA_DIR/);
    }
    assert.equal((await call('GET /api/profile')).status, 200);
    assert.deepEqual(
      readdirSync(dataDir, { recursive: true }).filter((name) => name.endsWith('.part')),
      [],
    );

    limitFiles('unlimited');
    assert.deepEqual(
      (await tries()).map(({ status }) => status),
      [200, 201, 200],
    );
    assert.equal((await searchAll(call, '')).length, 1);
  },
);

test('`mail test` sends one email, or says why not', async (t) => {
  const { mails, url } = await startMailServer(t);
  const send = (variables) => command(['mail', 'test', 'me@example.com'], variables);
  assert.match((await send({})).stderr, /SMTP_URL is not set/);
  const { code, stderr } = await send({ SMTP_URL: url });
  assert.deepEqual([code, mails.map(({ to }) => to)], [0, ['me@example.com']]);
  assert.match(stderr, /PUBLIC_URL is not set[^]*MAIL_FROM is not set/);
});
