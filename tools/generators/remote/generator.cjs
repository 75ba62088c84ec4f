const path = require('node:path');
const { formatFiles, generateFiles, names } = require('@nx/devkit');

exports.default = async function addRemote(tree, { name, arabicLabel }) {
  if (tree.exists(`apps/${name}`) || tree.exists(`libs/${name}`))
    throw new Error(`A project named ${name} already exists.`);

  const { className, propertyName } = names(name);
  const label = className.replace(/\B[A-Z]/g, ' $&');
  const values = { name, className, propertyName, label, arabicLabel: arabicLabel ?? label };
  generateFiles(tree, path.join(__dirname, 'app'), `apps/${name}`, values);
  generateFiles(tree, path.join(__dirname, 'suite'), `cypress/e2e/${name}`, values);
  await formatFiles(tree);
};
