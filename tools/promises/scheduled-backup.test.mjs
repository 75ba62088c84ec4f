// The built server makes a scheduled backup on a thread of its own, which Jest cannot start.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serverWithRemotes } from '../e2e/chosen-remotes.mjs';
import { startServer } from '../e2e/test-server.mjs';
import { AGENT, client, command, scratchFolder, signIn } from '../operations/site-client.mjs';

async function firstBackup(context, folder) {
  const scratch = scratchFolder(context);
  writeFileSync(path.join(scratch, 'a-file'), '');
  const variables = { DATA_DIR: path.join(scratch, 'data'), BACKUP_TO: path.join(scratch, folder) };
  await command(['user', 'add', AGENT.email, '--name', 'Admin', '--role', 'admin'], {
    ...variables,
    NEW_PASSWORD: AGENT.password,
  });
  const site = await startServer({
    program: serverWithRemotes(path.join(scratch, 'apps'), []),
    demo: false,
    variables: { ...variables, LOG_LEVEL: 'silent' },
  });
  const call = client(site.url, await signIn(site.url));
  try {
    for (;;) {
      const { body } = await call('GET /api/admin/backups');
      if (body.last || body.failure) return { ...body, scratch };
      await sleep(200);
    }
  } finally {
    await site.stop();
  }
}

test(
  'a scheduled backup can be restored, and one that fails says why',
  { timeout: 120_000 },
  async (context) => {
    // Together, since each waits half a minute for its first check.
    const [good, failed] = await Promise.all(
      ['backups', 'a-file/backups'].map((folder) => firstBackup(context, folder)),
    );
    assert.match(failed.failure.error, /ENOTDIR/);
    assert.equal(good.failure, null);
    const restored = await command(['restore', good.last.place], {
      DATA_DIR: path.join(good.scratch, 'restored'),
    });
    assert.match(restored.stdout, /^Restored /);
  },
);
