import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import typecheck from './typecheck.cjs';

const SOURCES = {
  unreadable: 'export const x = (;',
  mistyped: "export const n: number = 's';",
  sound: 'export const n: number = 1;',
};

test("one project's syntax error neither hides nor causes another's failure", async (context) => {
  mkdirSync('tmp', { recursive: true });
  const parent = mkdtempSync('tmp/projects-');
  context.after(() => rmSync(parent, { recursive: true }));
  const tasks = {};
  for (const [name, source] of Object.entries(SOURCES)) {
    const folder = path.join(parent, name);
    mkdirSync(folder);
    writeFileSync(path.join(folder, 'tsconfig.json'), '{ "compilerOptions": { "noEmit": true } }');
    writeFileSync(path.join(folder, 'index.ts'), source);
    tasks[name] = { paths: [folder] };
  }

  const codes = {};
  for await (const { task, result } of typecheck.many(null, tasks))
    codes[task] = result.success ? 'passed' : /TS\d+/.exec(result.terminalOutput)[0];
  assert.deepEqual(codes, { unreadable: 'TS1109', mistyped: 'TS2322', sound: 'passed' });
});
