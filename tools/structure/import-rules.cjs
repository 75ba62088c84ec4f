// The import rules of docs/architecture.md, within each project. ESLint holds those between projects.
const SERVER = '^apps/api/src/';
const MODULE = `${SERVER}modules/([^/]+)/`;

const rule = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more });

module.exports = {
  forbidden: [
    rule('no-circle-of-files', {}, { circular: true }),
    rule(
      'no-circle-of-modules',
      { path: `${SERVER}(modules|platform)/[^/]+$` },
      { circular: true },
      { scope: 'folder' },
    ),
    rule(
      'the-platform-knows-no-module',
      { path: `${SERVER}platform/` },
      { path: SERVER, pathNot: `${SERVER}platform/` },
    ),
    rule(
      'a-module-imports-only-modules-and-the-platform',
      { path: MODULE },
      { path: SERVER, pathNot: [MODULE, `${SERVER}platform/`] },
    ),
    rule(
      'enter-a-module-through-its-index',
      { path: [MODULE, SERVER] },
      { path: MODULE, pathNot: [`${SERVER}modules/$1/`, `${MODULE}index\\.ts$`] },
    ),
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: require.resolve('../../apps/api/tsconfig.json') },
    includeOnly: '^(apps|libs)/.*\\.tsx?$',
    exclude: '\\.(spec|access)\\.|/(testing|generated)/',
  },
};
