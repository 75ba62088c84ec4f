// The set-up scripts run before anything is installed, so they import only Node's own modules.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../..');

export const SERVER = path.join(root, 'dist/apps/api/main.js');

const inWorkspace = ({ env, ...options } = {}) => ({
  cwd: root,
  stdio: 'inherit',
  // npm and the packages' commands are batch files on Windows.
  shell: process.platform === 'win32',
  env: {
    ...process.env,
    PATH: [path.join(root, 'node_modules/.bin'), process.env.PATH].join(path.delimiter),
    ...env,
  },
  ...options,
});

function fail(commands) {
  for (const command of commands) console.error(`\nFailed: ${command.flat().join(' ')}`);
  process.exit(1);
}

/** Returns whether the command succeeded. */
export const attempt = (command, args, options) =>
  spawnSync(command, args, inWorkspace(options)).status === 0;

/** Ends the process if the command fails. */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail([[command, args]]);
}

/** Runs two commands at once, both to their end, and then acts as `run`. The second one's output comes last. */
export async function runTogether(first, second) {
  // A pipe would fill up, since `attempt` holds this thread.
  mkdirSync(path.join(root, 'tmp'), { recursive: true });
  const log = path.join(root, 'tmp/meanwhile.log');
  const output = openSync(log, 'w');
  const ended = once(spawn(...second, inWorkspace({ stdio: ['ignore', output, output] })), 'exit');
  closeSync(output);

  const failed = attempt(...first) ? [] : [first];
  const [code] = await ended;
  if (code !== 0) failed.push(second);
  await new Promise((resolve) => process.stdout.write(readFileSync(log), resolve));
  if (failed.length > 0) fail(failed);
}
