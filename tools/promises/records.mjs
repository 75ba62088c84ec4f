import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

const FOLDER = path.join(import.meta.dirname, 'released');

export const releases = () => readdirSync(FOLDER);

export const readRecord = (release, name) =>
  JSON.parse(brotliDecompressSync(readFileSync(path.join(FOLDER, release, `${name}.json.br`))));

export function writeRecord(release, name, value) {
  mkdirSync(path.join(FOLDER, release), { recursive: true });
  writeFileSync(
    path.join(FOLDER, release, `${name}.json.br`),
    brotliCompressSync(JSON.stringify(value)),
  );
}

/** A folder's wanted files, in base64 by their paths. */
export const packFiles = (folder, isWanted) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter(isWanted)
      .map((file) => [file, readFileSync(path.join(folder, file), 'base64')]),
  );

export function unpackFiles(files, folder) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content, 'base64');
  }
  return folder;
}
