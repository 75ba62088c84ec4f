// npm run check -- [--base <commit>] [--plan] [--all-suites] [--no-suites]: what a pull request runs.
import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { install } from '../setup/install.mjs';
import { root, run } from '../setup/run.mjs';

const flag = { type: 'boolean' };
const { values } = parseArgs({
  options: {
    base: { type: 'string', default: 'main' },
    plan: flag,
    'all-suites': flag,
    'no-suites': flag,
  },
});

const git = (...args) =>
  execFileSync('git', args, { cwd: root, encoding: 'utf8' }).split('\0').filter(Boolean);

install();
// The selection loads the server's code.
run('nx', ['run', 'api:geodata']);
const { select } = await import('./select.mjs');
const plan = await select(
  [
    ...git('diff', '-z', '--name-only', '--no-renames', '--merge-base', values.base),
    ...git('ls-files', '-z', '--others', '--exclude-standard'),
  ],
  { hasAllSuites: values['all-suites'] },
);

function runTargets(targets, projects) {
  if (projects.length > 0)
    run('nx', ['run-many', '-t', ...targets, '-p', ...projects, '--output-style=static']);
}

for (const [name, projects] of Object.entries(plan)) {
  console.log(`${name}: ${projects.join(' ')}`);
  // The workflow's later jobs read these.
  if (process.env.GITHUB_OUTPUT)
    appendFileSync(process.env.GITHUB_OUTPUT, `${name}=${JSON.stringify(projects)}\n`);
}

if (!values.plan) {
  runTargets(['format', 'dead-code', 'structure'], ['structure']);
  runTargets(['lint', 'translations', 'typecheck', 'test'], plan.projects);
  runTargets(['build'], [...plan.builds, ...plan.unchangedBuilds]);
  if (!values['no-suites']) runTargets(['journeys'], plan.suites);
}
