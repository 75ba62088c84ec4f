// Tests of running the product: crashes, backups, several instances, releases, hot reload and the package.
// And of what a change affects, which asks Nx itself and so is no task of Nx.
import { readdirSync } from 'node:fs';
import { install } from '../setup/install.mjs';
import { run } from '../setup/run.mjs';

const tests = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.test.mjs'))
  .map((file) => `tools/operations/${file}`);

install();
run('nx', ['run-many', '-t', 'build']);
run('node', [
  '--test',
  '--test-concurrency=1',
  '--test-force-exit',
  '--test-reporter=spec',
  ...tests,
  'tools/affected/affected.test.mjs',
]);
run('node', ['tools/e2e/run-suites.mjs', '../releases']);
