// The set-up scripts run before anything is installed, so they import only Node's own modules.
import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../..');

export const SERVER = path.join(root, 'dist/apps/api/main.js');

const environment = () => ({
  ...process.env,
  PATH: [path.join(root, 'node_modules/.bin'), process.env.PATH].join(path.delimiter),
});

/** Returns whether the command succeeded. */
export function attempt(command, args, { env, ...options } = {}) {
  // npm and the packages' commands are batch files on Windows.
  const shell = process.platform === 'win32';
  return (
    spawnSync(command, args, {
      cwd: root,
      stdio: 'inherit',
      shell,
      env: { ...environment(), ...env },
      ...options,
    }).status === 0
  );
}

/** Ends the process if the command fails. */
export function run(command, args, options) {
  if (attempt(command, args, options)) return;
  console.error(`\nFailed: ${command} ${args.join(' ')}`);
  process.exit(1);
}
