// One Cypress process. It is given its number and its spec files, and sends back each file's faults.
import { root } from '../setup/run.mjs';

const [lane, ...files] = process.argv.slice(2);

Object.assign(process.env, {
  CYPRESS_CRASH_REPORTS: '0',
  // Drawing the log of commands takes up to a third of a journey.
  CYPRESS_NO_COMMAND_LOG: '1',
  ELECTRON_EXTRA_LAUNCH_ARGS: '--disable-gpu',
  // Lanes that start together would choose the same X display. Cypress reads this as it loads.
  XVFB_DISPLAY_NUM: String(1000 + (process.pid % 50_000)),
});
const { default: cypress } = await import('cypress');

const result = await cypress.run({
  project: root,
  configFile: 'cypress/cypress.config.mjs',
  config: {
    screenshotsFolder: `tmp/cypress/screenshots/${lane}`,
    downloadsFolder: `tmp/cypress/downloads/${lane}`,
  },
  spec: files.join(','),
});
if (result.status === 'failed') throw new Error(result.message);

const runs = result.runs.map(({ spec, error, tests }) => ({
  file: spec.relative,
  faults: [
    ...(error ? [error] : []),
    ...tests
      .filter(({ state }) => state !== 'passed')
      .map(({ title, state, displayError }) => `${title.join(' ')}: ${displayError ?? state}`),
  ].map((fault) => `${spec.relative}: ${fault}`),
}));
process.send(runs, () => process.disconnect());
