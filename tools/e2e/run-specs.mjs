import cypress from 'cypress';
import { installCypress } from '../setup/install-cypress.mjs';
import { root } from '../setup/run.mjs';

/** Runs these spec files, or folders of them, once. Resolves to each file's faults. */
export async function runSpecs(paths) {
  Object.assign(process.env, {
    CYPRESS_CRASH_REPORTS: '0',
    CYPRESS_NO_COMMAND_LOG: '1',
    ELECTRON_EXTRA_LAUNCH_ARGS: '--disable-gpu',
  });
  installCypress();
  const result = await cypress.run({
    project: root,
    configFile: 'cypress/cypress.config.mjs',
    spec: paths.map((each) => (each.endsWith('.ts') ? each : `${each}/*.cy.ts`)).join(','),
  });
  if (result.status === 'failed') throw new Error(result.message);

  return result.runs.map(({ spec, error, tests }) => ({
    file: spec.relative,
    faults: [
      ...(error ? [error] : []),
      ...tests
        .filter(({ state }) => state !== 'passed')
        .map(({ title, state, displayError }) => `${title.join(' ')}: ${displayError ?? state}`),
    ].map((fault) => `${spec.relative}: ${fault}`),
  }));
}
