import assert from 'node:assert/strict';
import { test } from 'node:test';
import { teamCheckout } from '../e2e/team-checkout.mjs';
import { scratchFolder } from './site-client.mjs';

test('a remote that is made with its server module passes every check as it is', (t) => {
  const team = teamCheckout(scratchFolder(t));
  team.run('npm run new-remote -- key-loans --api');
  assert.match(team.run('cat .github/CODEOWNERS'), /modules\/key-loans\/ +@example-org\/key-loans/);
  team.run('npx nx run-many -t structure translations typecheck -p key-loans api');
  team.run('npx nx run-many -t lint test -p key-loans');
  const tested = team.run(
    "npx nx test api --testPathPatterns='key-loans|access-table|create-once|purge-media' --output-style=static 2>&1",
  );
  assert.match(tested, /PASS .*key-loans\.spec\.ts/);
});
