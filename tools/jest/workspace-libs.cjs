const { readdirSync } = require('node:fs');
const path = require('node:path');
const { compilerOptions } = require('../../tsconfig.base.json');

const root = path.resolve(__dirname, '../..');

function expand([alias, [file]]) {
  if (!alias.endsWith('*')) return [[alias, file]];
  return readdirSync(path.join(root, file.split('*')[0]), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => [alias.replace('*', name), file.replace('*', name)]);
}

/** Each lib's import path, with its entry file from the workspace's root. */
exports.WORKSPACE_LIBS = Object.fromEntries(Object.entries(compilerOptions.paths).flatMap(expand));
