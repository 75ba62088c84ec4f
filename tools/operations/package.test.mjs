import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { startServer } from '../e2e/test-server.mjs';
import { root } from '../setup/run.mjs';
import { client, listing, photoForm, scratchFolder, signIn } from './site-client.mjs';

/** A folder with Node 24 and npm 12 in its `bin`. Without it, the test uses this Node and its npm. */
const { TEST_NODE_HOME } = process.env;

/** The manual's own commands, up to the one that starts the server. */
function documentedInstall() {
  const manual = readFileSync(path.join(root, 'docs/deploying.md'), 'utf8');
  return /```sh\n([^]*?)npx agent-panel serve/.exec(manual)[1];
}

test('the package, installed as the manual says, runs the main job', async (t) => {
  const folder = scratchFolder(t);
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST_CONTEXT$)/.test(name)),
  );
  const options = { env, encoding: 'utf8', stdio: 'pipe' };
  execFileSync('npm', ['pack', '--pack-destination', folder], { ...options, cwd: root });

  const node = TEST_NODE_HOME ? path.join(TEST_NODE_HOME, 'bin/node') : process.execPath;
  env.PATH = [path.dirname(node), env.PATH].join(path.delimiter);
  // Where SQLite's binary cannot be downloaded, it is compiled against this Node's own headers.
  Object.assign(env, { npm_config_nodedir: path.resolve(node, '../..'), JOBS: 'max' });
  const run = (script) => execFileSync('sh', ['-ec', script], { ...options, cwd: folder });
  t.diagnostic(run('echo "Node $(node -v), npm $(npm -v)"').trim());
  run(documentedInstall());

  assert.match(run('npx agent-panel --help'), /serve[^]*user[^]*backup[^]*restore[^]*release/);
  const server = await startServer({
    node,
    dataDir: path.join(folder, 'demo'),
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
