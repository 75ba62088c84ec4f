import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { cruise } from 'dependency-cruiser';
import config from './import-rules.cjs';

/** `imports` gives, for each file of a made-up server, the one file whose types it imports. */
async function brokenRules(imports) {
  const baseDir = mkdtempSync(path.join(tmpdir(), 'import-rules-'));
  const files = {
    'app.ts': '',
    'modules/cars/index.ts': '',
    'modules/cars/table.ts': '',
    'modules/trips/index.ts': '',
    ...imports,
  };
  for (const [name, target] of Object.entries(files)) {
    const file = path.join(baseDir, 'apps/api/src', name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, target && `import type { A } from '${target}';`);
  }
  const options = {
    ...config.options,
    tsConfig: undefined,
    baseDir,
    metrics: true,
    validate: true,
  };
  const { output } = await cruise(['apps'], {
    ...options,
    ruleSet: { forbidden: config.forbidden },
  });
  rmSync(baseDir, { recursive: true });
  return [...new Set(output.summary.violations.map(({ rule }) => rule.name))];
}

for (const [imports, broken] of [
  [{ 'modules/trips/a.ts': '../cars', 'modules/cars/index.ts': './table' }, []],
  [{ 'modules/trips/a.ts': '../cars/table' }, ['enter-a-module-through-its-index']],
  [{ 'app.ts': './modules/cars/table' }, ['enter-a-module-through-its-index']],
  [{ 'modules/trips/a.ts': '../cars', 'modules/cars/a.ts': '../trips' }, ['no-circle-of-modules']],
  [{ 'a.ts': './b', 'b.ts': './a' }, ['no-circle-of-files']],
  [{ 'platform/http/a.ts': '../../modules/cars' }, ['the-platform-knows-no-module']],
  [{ 'modules/cars/a.ts': '../../app' }, ['a-module-imports-only-modules-and-the-platform']],
])
  test(JSON.stringify(imports), async () => assert.deepEqual(await brokenRules(imports), broken));
