// node tools/e2e/run-suites.mjs [app | app/file.cy.ts ...]; every app's suite if none is named.
import path from 'node:path';
import { installCypress } from '../setup/install-cypress.mjs';
import { run } from '../setup/run.mjs';

const names = process.argv.length > 2 ? process.argv.slice(2) : ['*'];
const specs = names.map((name) =>
  path.posix.join('cypress/e2e', name.endsWith('.ts') ? name : `${name}/*.cy.ts`),
);

installCypress();
run('cypress', ['run', '--config-file', 'cypress/cypress.config.mjs', '--spec', specs.join(',')], {
  env: { CYPRESS_CRASH_REPORTS: '0', ELECTRON_EXTRA_LAUNCH_ARGS: '--disable-gpu' },
});
