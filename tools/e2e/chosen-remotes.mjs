import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { root } from '../setup/run.mjs';

/** Lays out the built server in a new folder with the shell and these remotes alone. Returns its program. */
export function serverWithRemotes(folder, remotes) {
  const built = (app) => path.join(root, 'dist/apps', app);
  mkdirSync(folder);
  // A copy, since the server looks for remotes beside its real path.
  cpSync(built('api'), path.join(folder, 'api'), { recursive: true });
  symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  for (const app of ['shell', ...remotes])
    symlinkSync(built(app), path.join(folder, app), 'junction');
  return path.join(folder, 'api/main.js');
}

/** A spec meets only the remotes that its suite depends on, so the suite's cache key misses none. */
export function remotesOfSuite(spec) {
  const { implicitDependencies: named } = JSON.parse(
    readFileSync(path.join(root, spec, '../project.json')),
  );
  return readdirSync(path.join(root, 'apps'))
    .filter((app) => existsSync(path.join(root, 'apps', app, 'remote.json')))
    .filter((remote) => named.includes(remote) || named.includes('tag:app:remote'));
}
