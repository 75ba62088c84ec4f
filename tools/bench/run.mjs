// npm run bench [-- name ...]; every benchmark in this folder if none is named.
import { readdirSync } from 'node:fs';
import { install } from '../setup/install.mjs';
import { run } from '../setup/run.mjs';

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.mjs') && file !== 'run.mjs')
  .map((file) => file.replace('.mjs', ''));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}`);
  process.exit(1);
}

install();
run('nx', ['run-many', '-t', 'build']);
for (const name of names) run('node', [`tools/bench/${name}.mjs`]);
