// A backup with default settings, of a site that uses every feature, gives that site again.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { serverWithRemotes } from '../e2e/chosen-remotes.mjs';
import { startServer } from '../e2e/test-server.mjs';
import { client, command, scratchFolder } from '../operations/site-client.mjs';
import { agentsDay, firmsDay, signInEveryone } from './days-work.mjs';
import { checkHandedOut } from './handed-out.mjs';
import { createDatabase } from './scratch-database.mjs';

test('a default backup, restored, is the whole site', async (context) => {
  const scratch = scratchFolder(context);
  const [dataDir, backup, restored] = ['data', 'backup', 'restored'].map((name) =>
    path.join(scratch, name),
  );
  const program = serverWithRemotes(path.join(scratch, 'apps'), []);
  const original = await startServer({ program, dataDir });
  context.after(original.stop);
  const tokens = await signInEveryone(original.url);
  const photo = await agentsDay(original.url, tokens.agent);
  const handedOut = await firmsDay(original.url, tokens);
  const exported = async ({ url }) => ({
    ...(await client(url, tokens.manager)('GET /api/agency/export')).body,
    audit: null,
    exportedAt: null,
  });
  const before = await exported(original);
  await command(['backup', backup], { DATA_DIR: dataDir });

  const database = process.env.TEST_DATABASE_URL ? await createDatabase() : null;
  const variables = { DATA_DIR: restored, DATABASE_URL: database?.url };
  assert.match((await command(['restore', backup], variables)).stdout, /^Restored .*\n$/);
  const site = await startServer({ program, variables });
  context.after(() => site.stop().then(database?.drop));

  const call = client(site.url, tokens.agent2);
  assert.deepEqual((await call('GET /api/health')).body, { status: 'ok' });
  assert.deepEqual(await exported(site), before);
  for (const file of [photo, '/api/documents/1'])
    assert.equal((await call(`GET ${file}`)).status, 200);
  await checkHandedOut(context, site.url, handedOut, { time: Date.now(), hasKey: true });
});
