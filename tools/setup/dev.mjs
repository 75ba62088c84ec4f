// npm run dev -- listings profile
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { install } from './install.mjs';
import { root, run, SERVER } from './run.mjs';

const remotes = process.argv.slice(2);
const unknown = remotes.filter((name) => !existsSync(path.join(root, 'apps', name, 'remote.json')));
if (unknown.length > 0) {
  console.error(
    `Not a remote: ${unknown.join(', ')}. Name folders of apps/ that have a remote.json.`,
  );
  process.exit(1);
}

install();
run('nx', ['run-many', '-t', 'build']);

const shellPort = Number(process.env.PORT ?? 4200);
const apiPort = shellPort + 1;
const ports = {
  shell: shellPort,
  ...Object.fromEntries(remotes.map((name, index) => [name, apiPort + 1 + index])),
};
const served = Object.keys(ports);

const api = spawn(process.execPath, [SERVER, 'serve', '--demo'], {
  cwd: root,
  stdio: 'inherit',
  env: { LOG_LEVEL: 'warn', ...process.env, HOST: '127.0.0.1', PORT: String(apiPort) },
});
process.on('exit', () => api.kill());

console.log(`\nHot reload for ${served.join(', ')} at http://127.0.0.1:${shellPort}\n`);
run(
  'nx',
  [
    'run-many',
    '-t',
    'serve',
    '-p',
    ...served,
    `--parallel=${served.length}`,
    '--output-style=stream',
  ],
  {
    env: { DEV_SERVERS: JSON.stringify({ api: `http://127.0.0.1:${apiPort}`, ports }) },
  },
);
