const path = require('node:path');
const { Compilation, SourceMapDevToolPlugin, sources } = require('webpack');

const root = path.resolve(__dirname, '../..');

const OWN_CODE = /^(apps|libs)\/(?!.*node_modules)/;

/** From the workspace's root, so that a map names no folder of the machine that built it. */
function nameOf({ absoluteResourcePath: file }) {
  const name = path.relative(root, file).replaceAll(path.sep, '/');
  return path.isAbsolute(file) && OWN_CODE.test(name) ? name : `package/${path.basename(file)}`;
}

function withoutPackages(text) {
  const map = JSON.parse(text);
  const sourcesContent = map.sources.map((name, index) =>
    OWN_CODE.test(name) ? map.sourcesContent[index] : null,
  );
  return JSON.stringify({ ...map, sourcesContent });
}

/** Writes a map beside each script, which no script points at. The server reads it to place a failure. */
exports.SourceMapsPlugin = class {
  apply(compiler) {
    new SourceMapDevToolPlugin({
      test: /\.js$/,
      exclude: /^converter-/,
      filename: '[file].map',
      append: false,
      moduleFilenameTemplate: nameOf,
      fallbackModuleFilenameTemplate: nameOf,
    }).apply(compiler);

    compiler.hooks.thisCompilation.tap('source-maps', (compilation) => {
      const stage = Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING + 1;
      compilation.hooks.processAssets.tap({ name: 'source-maps', stage }, (assets) => {
        for (const file of Object.keys(assets).filter((name) => name.endsWith('.js.map')))
          compilation.updateAsset(
            file,
            new sources.RawSource(withoutPackages(assets[file].source())),
          );
      });
    });
  }
};
