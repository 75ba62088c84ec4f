// Node's module hooks, which let it import the workspace's TypeScript as webpack does.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';
import { WORKSPACE_LIBS } from './workspace-libs.cjs';

const root = new URL('../../', import.meta.url);

// A thread or a process cannot load TypeScript, so their code runs in the test's own.
const ALIASES = {
  ...WORKSPACE_LIBS,
  './start-worker': 'apps/api/src/testing/start-worker.ts',
  './backup-thread': 'apps/api/src/modules/backups/shelve.ts',
  './encoder-process': 'apps/api/src/modules/media/encode-picture.ts',
};

const isTypeScript = (url) => url !== undefined && new URL(url).pathname.endsWith('.ts');

export function resolve(specifier, context, next) {
  if (!isTypeScript(context.parentURL)) return next(specifier, context);
  if (specifier in ALIASES) return next(new URL(ALIASES[specifier], root).href, context);

  if (specifier.startsWith('.')) {
    const sources = ['.ts', '/index.ts'].map(
      (ending) => new URL(specifier + ending, context.parentURL),
    );
    return next(sources.find(existsSync)?.href ?? specifier, context);
  }
  // A package without `exports`, such as dayjs, needs the file's ending.
  return next(specifier, context).catch((error) =>
    error.code === 'ERR_MODULE_NOT_FOUND'
      ? next(`${specifier}.js`, context)
      : Promise.reject(error),
  );
}

export function load(url, context, next) {
  if (!isTypeScript(url)) return next(url, context);
  const filename = fileURLToPath(url);
  const { code } = transformSync(readFileSync(filename, 'utf8'), {
    filename,
    swcrc: false,
    sourceMaps: 'inline',
    jsc: {
      target: 'es2022',
      experimental: { keepImportAttributes: true },
      parser: { syntax: 'typescript' },
    },
  });
  return { format: 'module', source: code, shortCircuit: true };
}
