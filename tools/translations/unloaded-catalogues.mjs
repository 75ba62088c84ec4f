import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { WORKSPACE_LIBS } from '../jest/workspace-libs.cjs';
import { sourcesOf } from './catalogues.mjs';

/** An import of types alone brings no text with it. */
const LIB_IMPORT = /^import \{[^}]*\} from '(@agent-panel\/[\w/-]+)'/gm;
const WITHOUT_CODE_THAT_RUNS = /\.spec\.|\/(testing|locales)\//;
/** `createTranslator` loads these itself. */
const ALWAYS_LOADED = /\/(domain\/core|validation\/core|api-client)$/;

const sourceFolderOf = (lib) => path.posix.dirname(path.posix.normalize(WORKSPACE_LIBS[lib]));

function addLibsUsedIn(folder, libs) {
  for (const file of sourcesOf(folder).filter((each) => !WITHOUT_CODE_THAT_RUNS.test(each)))
    for (const [, lib] of readFileSync(file, 'utf8').matchAll(LIB_IMPORT))
      if (!libs.has(lib)) addLibsUsedIn(sourceFolderOf(lib), libs.add(lib));
  return libs;
}

/** The catalogues of the libs whose code a browser app runs, but which its `locales/index.ts` does not list. */
export function unloadedCatalogues(app) {
  const list = `${app}/src/locales/index.ts`;
  if (!app.startsWith('apps/') || !existsSync(list)) return [];

  return [...addLibsUsedIn(app, new Set())].flatMap((lib) => {
    const catalogue = `${sourceFolderOf(lib)}/locales/index.ts`;
    if (ALWAYS_LOADED.test(lib) || !existsSync(catalogue)) return [];
    const [name] = /\w+(?=: Translations)/.exec(readFileSync(catalogue, 'utf8'));
    return readFileSync(list, 'utf8').includes(name) ? [] : { lib, name };
  });
}
