import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../../setup/run.mjs';

const LAST_RELEASE = 'a9ef742';

const git = (...args) => execFileSync('git', args, { cwd: root, maxBuffer: 2 ** 28 });
const { against } = parseArgs({
  options: { against: { type: 'string', default: LAST_RELEASE } },
  strict: false,
}).values;

/** The commit that `--against` names. */
export const OTHER = String(git('rev-parse', '--short=7', `${against}^{commit}`)).trim();

/** That commit's server. It is built from git's history, with its own packages, and kept for the next run. */
export function otherServer() {
  const cwd = path.join(tmpdir(), `agent-panel-${OTHER}`);
  const program = path.join(cwd, 'dist/apps/api/main.js');
  if (existsSync(program)) return program;
  mkdirSync(cwd, { recursive: true });
  execSync('tar x', { cwd, input: git('archive', OTHER) });
  execSync('npm ci --no-audit && npx nx run-many -t build', { cwd, stdio: 'inherit' });
  return program;
}
