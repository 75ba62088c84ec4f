import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';

const ending = (name, code, ms) => [
  'node',
  ['-e', `setTimeout(() => { console.log('${name}', 'ended'); process.exit(${code}); }, ${ms})`],
];

for (const [first, second] of [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
])
  test(`two commands that exit with ${first} and ${second} are both heard`, (t) => {
    // In a workspace of its own, since `npm test` is writing to this one's log.
    const workspace = mkdtempSync(path.join(tmpdir(), 'run-'));
    t.after(() => rmSync(workspace, { recursive: true }));
    const cwd = path.join(workspace, 'tools/setup');
    mkdirSync(cwd, { recursive: true });
    copyFileSync(path.join(import.meta.dirname, 'run.mjs'), path.join(cwd, 'run.mjs'));

    const commands = JSON.stringify([ending('quick', first, 0), ending('slow', second, 200)]);
    const script = `import('./run.mjs').then(({ runTogether }) => runTogether(...${commands}))`;
    const { status, stdout, stderr } = spawnSync('node', ['-e', script], { cwd, encoding: 'utf8' });

    assert.equal(stdout, 'quick ended\nslow ended\n');
    assert.equal(stderr.split('Failed:').length - 1, first + second);
    assert.equal(status, Math.max(first, second));
  });
