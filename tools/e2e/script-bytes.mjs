import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../setup/run.mjs';

/** The built file behind a script's URL. */
function builtFile(url) {
  const { pathname } = new URL(url);
  const [, remote, file] = /^\/remotes\/([^/]+)\/[^/]+\/(.+)$/.exec(pathname) ?? [
    null,
    'shell',
    pathname,
  ];
  return path.join(root, 'dist/apps', remote, file);
}

/** What these scripts weigh on the wire, in kB of brotli. */
export function scriptKilobytes(urls) {
  const files = new Set(urls.map(builtFile));
  return [...files].reduce((sum, file) => sum + readFileSync(`${file}.br`).length, 0) / 1000;
}
