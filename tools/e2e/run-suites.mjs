// node tools/e2e/run-suites.mjs [app | app/file.cy.ts ...]; every app's suite if none is named.
import path from 'node:path';
import cypress from 'cypress';
import { installCypress } from '../setup/install-cypress.mjs';
import { root } from '../setup/run.mjs';

Object.assign(process.env, {
  CYPRESS_CRASH_REPORTS: '0',
  ELECTRON_EXTRA_LAUNCH_ARGS: '--disable-gpu',
});

/** Resolves to the files that failed. */
async function runFiles(specs) {
  const result = await cypress.run({
    project: root,
    configFile: 'cypress/cypress.config.mjs',
    spec: specs.join(','),
  });
  if (result.status === 'failed') throw new Error(result.message);
  return result.runs
    .filter(({ stats, error }) => error || stats.failures > 0)
    .map(({ spec }) => spec.relative);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : ['*'];
installCypress();
let failed = await runFiles(
  names.map((name) =>
    path.posix.join('cypress/e2e', name.endsWith('.ts') ? name : `${name}/*.cy.ts`),
  ),
);

// A file is the unit to repeat, since its tests build on each other from a fresh demo.
if (failed.length > 0 && !process.env.E2E_ONCE) {
  const first = failed;
  failed = await runFiles(first);
  for (const file of first.filter((each) => !failed.includes(each)))
    console.warn(`FLAKY: ${file} failed, then passed. Find the race.`);
}
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
