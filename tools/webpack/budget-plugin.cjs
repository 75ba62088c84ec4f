const { WebpackError } = require('webpack');

const SHELL_ONLY = /node_modules[\\/](react|react-dom|antd)[\\/]/;

/** The HEIC and PDF libraries load only for such a file, so they are weighed apart from their app. */
const CONVERTER_KILOBYTES = 1100;
const isConverter = (file) => file.startsWith('converter-');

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
        const weigh = (files) => files.reduce((sum, file) => sum + assets[file].size(), 0) / 1000;
        const converters = weigh(scripts.filter(isConverter));
        if (converters > CONVERTER_KILOBYTES)
          fail(`The converters weigh ${converters} kB in brotli, over ${CONVERTER_KILOBYTES} kB.`);
        const total = weigh(scripts.filter((file) => !isConverter(file)));
        if (total > this.kilobytes)
          fail(
            `The scripts weigh ${total} kB in brotli. webpack.config.js allows ${this.kilobytes} kB.`,
          );
      });
    });
  }
};
