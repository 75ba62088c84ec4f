const path = require('node:path');
const { formatFiles, generateFiles, names } = require('@nx/devkit');
const { addServerModule } = require('./server-module.cjs');

exports.default = async function addRemote(tree, { name, arabicLabel, api }) {
  if (tree.exists(`apps/${name}`) || tree.exists(`libs/${name}`))
    throw new Error(`A project named ${name} already exists.`);

  const { className, propertyName } = names(name);
  const label = className.replace(/\B[A-Z]/g, ' $&');
  const values = { name, className, propertyName, label, arabicLabel: arabicLabel ?? label };
  const generate = (templates, folder, more) =>
    generateFiles(tree, path.join(__dirname, templates), folder, { ...values, ...more });

  generate('app', `apps/${name}`);
  generate('suite', `cypress/e2e/${name}`);
  if (api) addServerModule(tree, values, generate);
  await formatFiles(tree);
};
