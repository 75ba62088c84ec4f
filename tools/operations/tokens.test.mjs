import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { startServer } from '../e2e/test-server.mjs';
import { root } from '../setup/run.mjs';
import { client, command, scratchFolder } from './site-client.mjs';

test('each of our own remotes can be published with a token, as it is built', async (t) => {
  const dataDir = scratchFolder(t);
  const server = await startServer({ dataDir, demo: false });
  t.after(server.stop);

  const { releases } = (await client(server.url)('GET /api/site')).body;
  assert.ok(releases.length > 0);
  for (const { name, hash } of releases) {
    const made = await command(['release', 'token', name], { DATA_DIR: dataDir });
    const team = { SITE_URL: server.url, RELEASE_TOKEN: made.stdout.trim().split(' ').at(-1) };
    const { stdout, stderr } = await command(
      ['release', 'publish', path.join(root, 'dist/apps', name)],
      team,
    );
    assert.equal(stdout.trim(), `${name} ${hash} is live`, stderr);
  }
});
