import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { startServer } from '../e2e/test-server.mjs';
import { root } from '../setup/run.mjs';
import { client, listing, photoForm, scratchFolder, signIn } from './site-client.mjs';

test('the package, installed outside the checkout, runs the main job', async (t) => {
  const folder = scratchFolder(t);
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_config_(local_)?prefix|NODE_TEST_CONTEXT)$/.test(name),
    ),
  );
  const run = (program, args, cwd = folder) =>
    execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

  const tarball = run('npm', ['pack', '--silent', '--pack-destination', folder], root)
    .trim()
    .split('\n')
    .at(-1);
  writeFileSync(path.join(folder, 'package.json'), '{}');
  run('npm', ['install', '--ignore-scripts', '--no-audit', '--prefer-offline', `./${tarball}`]);
  // Compiling SQLite again would take minutes and test nothing of ours.
  const binding = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
  cpSync(path.join(root, binding), path.join(folder, binding));

  assert.match(
    run('npx', ['agent-panel', '--help']),
    /serve[^]*user[^]*backup[^]*restore[^]*release/,
  );
  const server = await startServer({
    dataDir: path.join(folder, 'data'),
    program: path.join(folder, 'node_modules/.bin/agent-panel'),
  });
  t.after(server.stop);
  const call = client(server.url, await signIn(server.url));

  const [, script] = /src="\/?([^"]+)"/.exec((await call('GET /dashboard')).body);
  const { releases } = (await call('GET /api/site')).body;
  assert.ok(releases.some(({ name }) => name === 'listings'));
  for (const url of [`/${script}`, ...releases.map(({ entry }) => entry)])
    assert.equal((await call(`GET ${url}`)).status, 200, url);

  const { body: photo } = await call('POST /api/upload/main', await photoForm());
  const { body: added } = await call(
    'POST /api/property',
    listing('Packed', { mainImageURL: photo.url }),
  );
  assert.equal((await call('PUT /api/property', { ...added, amount: 1 })).body.amount, 1);
  assert.equal((await call(`DELETE /api/property/${added.id}`)).status, 204);
});
