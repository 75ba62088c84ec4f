// node tools/structure/check.mjs: fails if a part of the server writes another's table.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { findForeignWrites } from './find-foreign-writes.mjs';

const SERVER = 'apps/api/src';

const sources = readdirSync(SERVER, { recursive: true })
  .map((file) => file.replaceAll(path.sep, '/'))
  .filter((file) => file.endsWith('.ts') && !/\.(spec|access)\.ts$|^testing\//.test(file))
  .map((file) => [file, readFileSync(path.join(SERVER, file), 'utf8')]);

const breaches = findForeignWrites(sources);
if (breaches.length > 0) {
  console.error(`${breaches.join('\n')}\n\nSee docs/architecture.md.`);
  process.exitCode = 1;
}
