import assert from 'node:assert/strict';
import { test } from 'node:test';
import { teamCheckout } from '../e2e/team-checkout.mjs';
import { scratchFolder } from './site-client.mjs';

test('a remote that is made with its server module passes every check that its pull request selects', (t) => {
  const team = teamCheckout(scratchFolder(t));
  team.run('npm run new-remote -- key-loans --api');
  assert.match(team.run('cat .github/CODEOWNERS'), /modules\/key-loans\/ +@example-org\/key-loans/);

  const printed = team.run('npm run check');
  for (const line of [
    'builds: api key-loans',
    'suites: across-e2e key-loans-e2e',
    'releases: key-loans',
  ])
    assert.ok(printed.split('\n').includes(line), `It should select ${line}`);
  assert.match(printed, /keeps what an agent adds/);
});
