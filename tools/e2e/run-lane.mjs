// One Cypress process. It is given its number and the run's folder, and sends back its tests' results.
import path from 'node:path';
import { root } from '../setup/run.mjs';

const [lane, folder] = process.argv.slice(2);

/** No page lives long enough to repay the optimising compilers, or frequent collections. */
const V8_FLAGS =
  '--max-opt=1 --min-semi-space-size=64 --max-semi-space-size=64 --no-flush-bytecode';

Object.assign(process.env, {
  CYPRESS_CRASH_REPORTS: '0',
  // Drawing the log of commands takes up to a third of a journey.
  CYPRESS_NO_COMMAND_LOG: '1',
  ELECTRON_EXTRA_LAUNCH_ARGS: `--disable-gpu --js-flags='${V8_FLAGS}'`,
  JOURNEYS_FOLDER: folder,
  // Lanes that start together would choose the same X display. Cypress reads this as it loads.
  XVFB_DISPLAY_NUM: String(1000 + (process.pid % 50_000)),
});
const { default: cypress } = await import('cypress');

const result = await cypress.run({
  project: root,
  configFile: 'cypress/cypress.config.mjs',
  config: {
    specPattern: path.join(folder, '*.cy.js'),
    screenshotsFolder: `tmp/cypress/screenshots/${lane}`,
    downloadsFolder: `tmp/cypress/downloads/${lane}`,
  },
  quiet: true,
  reporter: 'tools/e2e/reporter.cjs',
});
if (result.status === 'failed') throw new Error(result.message);

const [{ error, tests }] = result.runs;
process.send({ error, tests }, () => process.disconnect());
