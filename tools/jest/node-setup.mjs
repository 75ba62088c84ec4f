/* global expect */
import { register } from 'node:module';

const TIMEOUT_SECONDS = 60;

process.setSourceMapsEnabled(true);
register('./typescript-hooks.mjs', import.meta.url);

// jest-light-runner has no timeout, so a test that hangs would hold the run for good.
let running;
let seconds = 0;
setInterval(() => {
  const { testPath, currentTestName } = expect.getState();
  const now = `${testPath}, in or after "${currentTestName}"`;
  seconds = now === running ? seconds + 1 : 0;
  running = now;
  if (seconds < TIMEOUT_SECONDS) return;
  console.error(`No progress for ${TIMEOUT_SECONDS} s: ${running}`);
  process.exit(1);
}, 1000);
