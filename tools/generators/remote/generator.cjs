const path = require('node:path');
const { formatFiles, generateFiles, names } = require('@nx/devkit');
const { addServerModule } = require('./server-module.cjs');

const OWNERS = '.github/CODEOWNERS';

function addOwners(tree, name, hasApi) {
  const parents = ['apps', 'cypress/e2e', ...(hasApi ? ['apps/api/src/modules', 'libs/*'] : [])];
  const lines = parents.map(
    (parent) => `${`/${parent}/${name}/`.padEnd(38)} @example-org/${name}\n`,
  );
  tree.write(OWNERS, `${tree.read(OWNERS, 'utf8')}\n${lines.join('')}`);
}

exports.default = async function addRemote(tree, { name, arabicLabel, api }) {
  if (tree.exists(`apps/${name}`) || tree.exists(`libs/${name}`))
    throw new Error(`A project named ${name} already exists.`);

  const { className, propertyName } = names(name);
  const label = className.replace(/\B[A-Z]/g, ' $&');
  const values = {
    name,
    className,
    propertyName,
    label,
    arabicLabel: arabicLabel ?? `قسم ${label}`,
  };
  const generate = (templates, folder, more) =>
    generateFiles(tree, path.join(__dirname, templates), folder, { ...values, ...more });

  generate('app', `apps/${name}`);
  generate('suite', `cypress/e2e/${name}`);
  if (api) addServerModule(tree, values, generate);
  addOwners(tree, name, api);
  await formatFiles(tree);
};
