const SERVER = 'apps/api/src';
const MIGRATIONS = `${SERVER}/platform/database/migrations`;

/** Adds an import after the file's last, and an entry before `before`. */
function register(tree, file, { importLine, entry, before }) {
  const text = tree.read(file, 'utf8');
  if (!before.test(text)) throw new Error(`${file} has no line that matches ${before}.`);
  const imported = text.replace(/^import .*;\n(?!import)/m, (last) => `${last}${importLine}\n`);
  tree.write(
    file,
    imported.replace(before, (found) => `${entry},\n${found}`),
  );
}

function nextMigration(tree, name) {
  const numbers = tree.children(MIGRATIONS).map((file) => parseInt(file, 10) || 0);
  return `${String(Math.max(...numbers) + 1).padStart(3, '0')}-${name}`;
}

function requireFreeName(tree, { name, propertyName }) {
  const taken = [`${SERVER}/modules/${name}`, `libs/validation/${name}`].find((folder) =>
    tree.exists(folder),
  );
  if (taken) throw new Error(`${taken} already exists. Choose another name, or leave out --api.`);
  const hasTable = tree
    .children(MIGRATIONS)
    .some((file) => tree.read(`${MIGRATIONS}/${file}`, 'utf8').includes(`'${propertyName}'`));
  if (hasTable)
    throw new Error(`A migration already uses the name ${propertyName}. Choose another.`);
}

/** A working list that each agent keeps, from its table to its screen, for the team to reshape. */
exports.addServerModule = function addServerModule(tree, values, generate) {
  const { name, propertyName } = values;
  requireFreeName(tree, values);
  const migration = nextMigration(tree, name);

  generate('with-api/app', `apps/${name}`);
  generate('with-api/suite', `cypress/e2e/${name}`);
  generate('with-api/schemas', `libs/validation/${name}`);
  generate('with-api/module', `${SERVER}/modules/${name}`);
  generate('with-api/migration', MIGRATIONS, { migration });

  register(tree, `${MIGRATIONS}/index.ts`, {
    importLine: `import { ${propertyName}Table } from './${migration}';`,
    entry: `'${migration}': ${propertyName}Table`,
    before: /^\};$/m,
  });
  register(tree, `${SERVER}/modules/index.ts`, {
    importLine: `import { ${propertyName}Module } from './${name}';`,
    entry: `${propertyName}Module`,
    before: /^ {2}siteModule,$/m,
  });
};
