const path = require('node:path');
const { promisify } = require('node:util');
const v8 = require('node:v8');
const { checkingTogether } = require('./checking-together.cjs');

const root = path.resolve(__dirname, '../..');

async function faultsOfBuild(folder) {
  const app = path.join(root, folder);
  // Nx's webpack plugins read the task from these.
  Object.assign(process.env, {
    NODE_ENV: 'production',
    NX_TASK_TARGET_PROJECT: require(path.join(app, 'project.json')).name,
    NX_TASK_TARGET_TARGET: 'build',
  });
  process.chdir(app);
  const stats = await promisify(require('webpack'))(require(path.join(app, 'webpack.config.js')));
  const report = stats.toString('errors-warnings');
  if (stats.hasErrors()) return [report];
  if (stats.hasWarnings()) console.warn(report);
  return [];
}

/** Half of a remote's build is loading webpack and its plugins, so the apps take turns in one process. */
module.exports = checkingTogether(async (folders) => {
  v8.setFlagsFromString('--no-opt');
  const faults = new Map();
  for (const folder of folders)
    faults.set(folder, await faultsOfBuild(folder).catch((error) => [error.stack]));
  process.chdir(root);
  return (folder) => faults.get(folder);
});
