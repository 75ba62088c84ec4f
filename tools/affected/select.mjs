import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { createProjectGraphAsync } from '@nx/devkit';
import { WORKSPACE_LIBS } from '../jest/workspace-libs.cjs';
import { root } from '../setup/run.mjs';
import { routesCalledIn, routesReachedBy } from './server-reach.mjs';

const ACROSS = 'across-e2e';

function affectedBy(files) {
  if (files.length === 0) return [];
  const nx = path.join(root, 'node_modules/nx/dist/bin/nx.js');
  const args = [nx, 'show', 'projects', '--affected', '--stdin', '--json'];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: root, input: files.join('\n') }));
}

async function readWorkspace() {
  const { nodes, dependencies } = await createProjectGraphAsync();
  const usedBy = (name) => dependencies[name].map(({ target }) => target).filter((to) => nodes[to]);
  const withAllUsed = (name, found = new Set()) => {
    if (found.has(name)) return found;
    found.add(name);
    for (const used of usedBy(name)) withAllUsed(used, found);
    return found;
  };
  const tagged = (tag) =>
    Object.keys(nodes)
      .filter((name) => nodes[name].data.tags?.includes(tag))
      .sort();
  return { usedBy, withAllUsed, tagged, folderOf: (name) => nodes[name].data.root };
}

/** The import paths of the libs that hold these files. */
const libsOf = (files) =>
  Object.keys(WORKSPACE_LIBS).filter((lib) =>
    files.some((file) => file.startsWith(`${path.posix.join(WORKSPACE_LIBS[lib], '..')}/`)),
  );

function callersOf(routes, apps, { withAllUsed, folderOf }) {
  if (routes === null) return apps;
  if (routes.length === 0) return [];
  return apps.filter((app) =>
    [...withAllUsed(app)]
      .flatMap((project) => routesCalledIn(folderOf(project)))
      .some((called) => routes.includes(called)),
  );
}

/**
 * What a pull request with these changed files runs. Nx alone would run every suite for any change
 * to the server, since each suite starts it.
 */
export async function select(files, { hasAllSuites } = {}) {
  const workspace = await readWorkspace();
  const { tagged, usedBy } = workspace;
  const affected = affectedBy(files);
  const affectedByTooling = affectedBy(files.filter((file) => !/^(apps|libs)\//.test(file)));

  const apps = tagged('type:app');
  const browserApps = apps.filter((app) => app !== 'api');
  const routes = await routesReachedBy(files, libsOf(files));
  const callers = callersOf(routes, browserApps, workspace);

  // Another remote that a suite starts is only its stage. What they do together is tried in `across`.
  const isTestedBy = (suite) => (app) =>
    app === 'shell' || suite === ACROSS || suite === `${app}-e2e`;
  const changed = browserApps.filter((app) => affected.includes(app));
  const suites = tagged('type:suite').filter(
    (suite) =>
      hasAllSuites ||
      affectedByTooling.includes(suite) ||
      changed.some(isTestedBy(suite)) ||
      (suite === ACROSS ? callers.length > 1 : callers.some((app) => suite === `${app}-e2e`)),
  );
  return {
    /** For lint, types and Jest. A caller's types are checked against the server's routes. */
    projects: [...new Set([...affected, ...callers])].sort(),
    /** The apps whose code has changed. */
    builds: apps.filter((app) => affected.includes(app)),
    suites,
    /** The other apps that those suites start. */
    unchangedBuilds: apps.filter(
      (app) => !affected.includes(app) && suites.some((suite) => usedBy(suite).includes(app)),
    ),
    releases: tagged('app:remote').filter((remote) => affected.includes(remote)),
  };
}
