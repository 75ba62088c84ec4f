const { WebpackError } = require('webpack');

const SHELL_ONLY = /node_modules[\\/](react|react-dom|antd)[\\/]/;

/** Fails the build if the app's scripts outgrow its budget, or if a remote carries React or antd. */
exports.BudgetPlugin = class {
  constructor({ kilobytes, isRemote }) {
    Object.assign(this, { kilobytes, isRemote });
  }

  apply(compiler) {
    compiler.hooks.thisCompilation.tap('budget', (compilation) => {
      const fail = (message) => compilation.errors.push(new WebpackError(message));

      compilation.hooks.finishModules.tap('budget', (modules) => {
        const copy =
          this.isRemote && [...modules].find(({ resource }) => SHELL_ONLY.test(resource));
        if (copy)
          fail(`${copy.resource} is the shell's to supply. Import the package by its name alone.`);
      });

      compilation.hooks.afterProcessAssets.tap('budget', (assets) => {
        const scripts = Object.keys(assets).filter((file) => file.endsWith('.js.br'));
        const total = scripts.reduce((sum, file) => sum + assets[file].size(), 0) / 1000;
        if (total > this.kilobytes)
          fail(
            `The scripts weigh ${total} kB in brotli. webpack.config.js allows ${this.kilobytes} kB.`,
          );
      });
    });
  }
};
