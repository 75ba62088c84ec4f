import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../setup/run.mjs';
import { routesNamedIn } from '../webpack/named-routes.cjs';

register('../jest/typescript-hooks.mjs', import.meta.url);

const SERVER = 'apps/api/src';
const MODULE = /^apps\/api\/src\/modules\/[\w-]+(?=\/)/;
const TEST = /\.(spec|access)\.tsx?$|\/testing\//;
/** A new module adds to these. What it does to a screen comes through its own routes. */
const REGISTRIES = /^apps\/api\/src\/(modules\/index\.ts$|platform\/database\/migrations\/)/;

function sourcesIn(folder) {
  if (!existsSync(path.join(root, folder))) return [];
  return readdirSync(path.join(root, folder), { recursive: true })
    .map((file) => path.posix.join(folder, ...file.split(path.sep)))
    .filter((file) => /\.tsx?$/.test(file) && !/\/(node_modules|generated)\//.test(file));
}

const textOf = (file) => readFileSync(path.join(root, file), 'utf8');

/** The routes that the code in a folder calls. */
export const routesCalledIn = (folder) =>
  sourcesIn(folder)
    .filter((file) => !TEST.test(file))
    .flatMap((file) => routesNamedIn(textOf(file)));

/** The rows of a module's access tables, which the server's tests hold complete. */
async function routesOf(module) {
  const routes = [];
  for (const file of sourcesIn(module).filter((each) => each.endsWith('.access.ts'))) {
    const tables = await import(pathToFileURL(path.join(root, file)));
    routes.push(...Object.values(tables).flatMap(Object.keys));
  }
  return routes;
}

/**
 * The routes that these changed files, and changed libs by their import paths, can have changed.
 * Null stands for any: the platform, the demo, or a module that has no route of its own.
 */
export async function routesReachedBy(files, libs) {
  const counts = (file) => !TEST.test(file) && !REGISTRIES.test(file);
  const changed = files.filter((file) => file.startsWith('apps/api/') && counts(file));
  const importers = [...sourcesIn(`${SERVER}/modules`), ...sourcesIn(`${SERVER}/platform`)].filter(
    (file) => counts(file) && libs.some((lib) => textOf(file).includes(`from '${lib}'`)),
  );

  const moduleOf = (file) => MODULE.exec(file)?.[0];
  const modules = new Set([...changed, ...importers].map(moduleOf));
  if (modules.has(undefined)) return null;
  const routes = [];
  for (const module of modules) {
    const own = await routesOf(module);
    if (own.length === 0 && changed.some((file) => moduleOf(file) === module)) return null;
    routes.push(...own);
  }
  return routes;
}
