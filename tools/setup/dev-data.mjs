import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { root } from './run.mjs';

const MIGRATIONS = path.join(root, 'apps/api/src/platform/database/migrations');

/** Apart from `npm start`'s, which an unreleased migration must not reach. */
const DATA_DIR = path.resolve(root, process.env.DATA_DIR ?? 'tmp/dev-data');
const RECORD = path.join(DATA_DIR, 'dev-migrations.json');

function migrationDigests() {
  const digestOf = (file) =>
    createHash('sha256')
      .update(readFileSync(path.join(MIGRATIONS, file)))
      .digest('hex');
  const files = readdirSync(MIGRATIONS).filter((file) => /^\d+-[\w-]+\.ts$/.test(file));
  return Object.fromEntries(files.map((file) => [file, digestOf(file)]));
}

/** The folder is moved, never deleted. */
export function resetDevData(reason) {
  if (process.env.DATABASE_URL)
    return console.log(`${reason}. Empty the database of DATABASE_URL to start again.`);
  if (!existsSync(DATA_DIR)) return undefined;
  const aside = `${DATA_DIR}-${Date.now()}`;
  renameSync(DATA_DIR, aside);
  return console.log(`${reason}, so the demo starts afresh. Its old data is in ${aside}.`);
}

/** Returns the data folder, emptied if a migration that ran on it has since changed or gone. */
export function prepareDevData() {
  const ran = existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, 'utf8')) : {};
  const digests = migrationDigests();
  const changed = Object.keys(ran).find((file) => ran[file] !== digests[file]);
  if (changed) resetDevData(`${changed} has changed since it ran`);
  mkdirSync(DATA_DIR, { recursive: true });
  writeFileSync(RECORD, JSON.stringify(digests));
  return DATA_DIR;
}
