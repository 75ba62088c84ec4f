// npm run dev -- [--reset] listings profile
import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { resetDevData } from './dev-data.mjs';
import { install } from './install.mjs';
import { root, run } from './run.mjs';

const { positionals: remotes, values } = parseArgs({
  allowPositionals: true,
  options: { reset: { type: 'boolean' } },
});
const unknown = remotes.filter((name) => !existsSync(path.join(root, 'apps', name, 'remote.json')));
if (unknown.length > 0) {
  console.error(
    `Not a remote: ${unknown.join(', ')}. Name folders of apps/ that have a remote.json.`,
  );
  process.exit(1);
}

install();
if (values.reset) resetDevData('You asked for --reset');
run('nx', ['run-many', '-t', 'build', '--exclude=api']);

const shellPort = Number(process.env.PORT ?? 4200);
const apiPort = shellPort + 1;
const ports = {
  shell: shellPort,
  ...Object.fromEntries(remotes.map((name, index) => [name, apiPort + 1 + index])),
};
const served = ['api', ...Object.keys(ports)];

console.log(`\nFollowing ${served.join(', ')} at http://127.0.0.1:${shellPort}\n`);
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
