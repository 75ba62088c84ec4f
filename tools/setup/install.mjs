import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root, run } from './run.mjs';

const STAMP = path.join(root, 'node_modules/.installed');

/** Installs the packages, unless this lockfile was already installed for this version of Node. */
export function install() {
  const wanted = createHash('sha256')
    .update(readFileSync(path.join(root, 'package-lock.json')))
    .update(process.versions.modules)
    .digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return;

  console.log('Installing packages. SQLite takes some minutes where it has to be compiled.');
  run('npm', ['ci', '--include=dev', '--no-audit'], { env: { CYPRESS_INSTALL_BINARY: '0' } });
  writeFileSync(STAMP, wanted);
}
