// Times a one-line change to a remote, from the saved file to the site's new release list.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { teamCheckout } from '../e2e/team-checkout.mjs';
import { startServer } from '../e2e/test-server.mjs';
import { median, report, timed } from './rig/figures.mjs';

/** The largest remote. */
const REMOTE = 'listings';
const FILE = 'apps/listings/src/lists/reviewed-list.tsx';

const scratch = mkdtempSync(path.join(tmpdir(), 'agent-panel-bench-'));
const dataDir = path.join(scratch, 'data');
const server = await startServer({ dataDir, demo: false });
const team = teamCheckout(path.join(scratch, 'team'));

async function liveHash() {
  const { releases } = await (await fetch(`${server.url}/api/site`)).json();
  return releases.find(({ name }) => name === REMOTE).hash;
}

try {
  team.run('npx nx build api');
  const printed = team.run(`node dist/apps/api/main.js release token ${REMOTE}`, {
    DATA_DIR: dataDir,
  });
  const settings = { SITE_URL: server.url, RELEASE_TOKEN: printed.trim().split(' ').at(-1) };

  const seconds = [];
  for (const round of [1, 2, 3]) {
    const before = await liveHash();
    team.edit({ file: FILE, from: 'An admin approves', to: `An admin approves ${round}` });
    seconds.push((await timed(() => team.run(`npx nx release-remote ${REMOTE}`, settings))) / 1000);
    if ((await liveHash()) === before) throw new Error('The release did not go live');
  }
  report('Releasing a remote', [['One-line change to live, s', median(seconds), { most: 30 }]]);
} finally {
  await server.stop();
  rmSync(scratch, { recursive: true });
}
