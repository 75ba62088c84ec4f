// Times `npm start` once everything is installed, built and seeded.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { root } from '../setup/run.mjs';
import { demoData } from './rig/demo-data.mjs';
import { median, report } from './rig/figures.mjs';

const env = { ...process.env, DATA_DIR: await demoData(), PORT: '0' };

async function secondsToStart() {
  const start = performance.now();
  const npm = spawn('npm', ['start'], {
    cwd: root,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(npm, 'exit');
  await new Promise((resolve, reject) => {
    npm.stdout.on('data', (output) => /running at/.test(output) && resolve());
    exited.then(() => reject(new Error('npm start ended before it was ready')));
  });
  const seconds = (performance.now() - start) / 1000;
  process.kill(-npm.pid);
  await exited;
  return seconds;
}

const times = [await secondsToStart(), await secondsToStart(), await secondsToStart()];
report('Starting again', [['npm start, s', median(times), { most: 10 }]]);
