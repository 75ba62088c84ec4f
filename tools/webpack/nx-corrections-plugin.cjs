const { createHash } = require('node:crypto');
const path = require('node:path');
const TerserPlugin = require('terser-webpack-plugin');

/** Gathers the shared modules that all the named chunks use into one file. */
const sharedBy = (name, ...users) => ({
  name,
  test(module, { chunkGraph }) {
    const chunks = chunkGraph.getModuleChunks(module);
    return users.every((user) => chunks.some((chunk) => chunk.name === user));
  },
  type: /^javascript/,
  minChunks: 2,
  priority: users.length,
});

const CACHE_GROUPS = {
  defaultVendors: false,
  default: { minChunks: 2, reuseExistingChunk: true },
  // The shell's workspace would otherwise be ten files, and a browser fetches six at a time.
  first: sharedBy('first-widgets', 'workspace', 'sign-in'),
  workspace: sharedBy('workspace-widgets', 'workspace'),
};

const root = path.resolve(__dirname, '../..');

function correctSwc(rules, isDevelopment) {
  const { jsc } = rules.find(({ loader }) => loader?.includes('swc-loader')).options;
  // In loose mode `[...new Set([1, 1, 2])]` has length 1.
  jsc.loose = false;
  jsc.target = 'es2022';
  // Development JSX crashes on the production React that a deployed shell supplies.
  const development = isDevelopment && !process.env.SITE_ORIGIN;
  Object.assign(jsc.transform.react, { development, refresh: development });
}

/** Each app compiles its own copy of a lib's styles, and one app's copy must not restyle another's. */
function scopeCssToApp(rules, app) {
  const loaders = rules.flatMap((rule) => rule.oneOf ?? []).flatMap((rule) => rule.use ?? []);
  for (const { options } of loaders.filter((loader) => loader.options?.modules?.getLocalIdent)) {
    options.modules.getLocalIdent = ({ resourcePath }, _pattern, className) => {
      const scope = createHash('sha256').update(`${app} ${path.relative(root, resourcePath)}`);
      return `${className}_${scope.digest('hex').slice(0, 6)}`;
    };
  }
}

function minifiers() {
  const usual = { minify: TerserPlugin.swcMinify, extractComments: false, parallel: false };
  return [
    new TerserPlugin({ ...usual, exclude: /^(converter-|remote-entry)/ }),
    // Short names are usually chosen by counting letters, and the entry has names made from the checkout's folder.
    new TerserPlugin({
      ...usual,
      include: /^remote-entry/,
      terserOptions: { mangle: { disableCharFreq: true } },
    }),
  ];
}

/** Placed after NxAppWebpackPlugin, whose defaults it mends. */
exports.NxCorrectionsPlugin = class {
  constructor({ name, isDevelopment }) {
    this.name = name;
    this.isDevelopment = isDevelopment;
  }

  apply({ options }) {
    correctSwc(options.module.rules, this.isDevelopment);
    // Lets an app take one export from a lib's index without the rest of the lib.
    options.module.rules.push({
      test: /\.tsx?$/,
      include: path.join(root, 'libs'),
      sideEffects: false,
    });
    if (options.target === 'node') return;

    scopeCssToApp(options.module.rules, this.name);
    // The HEIC and PDF libraries are served as their makers built them.
    options.module.rules.push({
      resourceQuery: '?converter',
      type: 'asset/resource',
      generator: { filename: 'converter-[name].[contenthash].js' },
    });
    // Nx's minifier does not mangle names, which costs a fifth in size.
    options.optimization.minimizer = options.optimization.minimizer.flatMap((minimizer) =>
      minimizer instanceof TerserPlugin ? minifiers() : minimizer,
    );
    // It is nearly all antd's, which comes minified, and whose `calc` the minifier cannot read.
    for (const minimizer of options.optimization.minimizer)
      if (minimizer.constructor.name === 'CssMinimizerPlugin')
        minimizer.options.exclude = /^static\/main\./;
    Object.assign(options.optimization.splitChunks, {
      chunks: 'async',
      cacheGroups: CACHE_GROUPS,
    });

    for (const plugin of options.plugins.filter(
      ({ constructor }) => constructor.name === 'MiniCssExtractPlugin',
    )) {
      const filename = `${this.name === 'shell' ? 'static/' : ''}[name]${this.isDevelopment ? '' : '.[contenthash]'}.css`;
      Object.assign(plugin.options, { filename, chunkFilename: filename, ignoreOrder: true });
    }
    // A remote is entered through its container alone.
    if (this.name !== 'shell') delete options.entry.main;
  }
};
