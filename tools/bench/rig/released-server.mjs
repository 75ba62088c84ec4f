import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { root } from '../../setup/run.mjs';

export const RELEASE = 'a37d7fe';

/** The first release's server. It is built from git's history, with its own packages, and kept for the next run. */
export function releasedServer() {
  const cwd = path.join(tmpdir(), `agent-panel-${RELEASE}`);
  const program = path.join(cwd, 'dist/apps/api/main.js');
  if (existsSync(program)) return program;
  mkdirSync(cwd, { recursive: true });
  execSync('tar x', {
    cwd,
    input: execSync(`git archive ${RELEASE}`, { cwd: root, maxBuffer: 2 ** 28 }),
  });
  execSync('npm ci --no-audit && npx nx run-many -t build -p shell api', { cwd, stdio: 'inherit' });
  return program;
}
