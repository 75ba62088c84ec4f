// npm run bench [-- name ... --against <commit>]; every benchmark in this folder if none is named.
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { install } from '../setup/install.mjs';
import { attempt, run } from '../setup/run.mjs';

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.mjs') && file !== 'run.mjs')
  .map((file) => file.replace('.mjs', ''));
const { values, positionals } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : all;
const against = values.against ? ['--against', values.against] : [];
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}`);
  process.exit(1);
}

install();
run('nx', ['run-many', '-t', 'build']);
const missed = names.filter((name) => !attempt('node', [`tools/bench/${name}.mjs`, ...against]));
if (missed.length > 0) {
  console.error(`\nFailed, or missed a target: ${missed.join(', ')}`);
  process.exitCode = 1;
}
