const path = require('node:path');
const { ModuleFederationPlugin } = require('@module-federation/enhanced/webpack');
const { NxReactWebpackPlugin } = require('@nx/react/webpack-plugin');
const { NxAppWebpackPlugin } = require('@nx/webpack/app-plugin');
const { BannerPlugin, DefinePlugin } = require('webpack');
const { dependencies } = require('../../package.json');
const { BudgetPlugin } = require('./budget-plugin.cjs');
const { apiAddress, devServer, sharedRefreshRuntime } = require('./dev-server.cjs');
const { NxCorrectionsPlugin } = require('./nx-corrections-plugin.cjs');
const { PortableIdsPlugin } = require('./portable-ids-plugin.cjs');
const { PrecompressPlugin } = require('./precompress-plugin.cjs');
const { ReleaseManifestPlugin, ShellVersionsPlugin } = require('./release-manifest-plugin.cjs');
const { RestartServerPlugin } = require('./restart-server-plugin.cjs');
const { consumedByRemotes, providedByShell, versions } = require('./shared-packages.cjs');
const { SourceMapsPlugin } = require('./source-maps-plugin.cjs');

const isDevelopment = process.env.NODE_ENV === 'development';

const FOR_BROWSERS = { disableSnapshot: true, target: 'web' };

const outputFolder = (folder) => path.resolve(__dirname, '../../dist/apps', path.basename(folder));

const nxApp = (options) =>
  new NxAppWebpackPlugin({
    compiler: 'swc',
    tsConfig: './tsconfig.json',
    typeCheckOptions: false,
    runtimeChunk: false,
    commonChunk: false,
    generateIndexHtml: false,
    sourceMap: isDevelopment,
    ...options,
  });

function browserConfig(folder, { nx, federation, output, plugins, kilobytes }) {
  const name = path.basename(folder);
  return {
    output: {
      path: outputFolder(folder),
      clean: true,
      uniqueName: name,
      scriptType: 'text/javascript',
      ...output,
    },
    devServer: devServer(name),
    plugins: [
      nxApp({ extractLicenses: !isDevelopment, ...nx }),
      new NxReactWebpackPlugin(),
      new NxCorrectionsPlugin({ name, isDevelopment }),
      new ModuleFederationPlugin({
        name,
        dts: false,
        dev: false,
        manifest: false,
        shareStrategy: 'loaded-first',
        ...federation,
      }),
      ...plugins,
      ...(isDevelopment
        ? [sharedRefreshRuntime()]
        : [
            new PortableIdsPlugin(),
            new BudgetPlugin({ kilobytes, isRemote: 'exposes' in federation }),
            new PrecompressPlugin(),
          ]),
    ],
  };
}

exports.shellConfig = (folder, { kilobytes }) =>
  browserConfig(folder, {
    kilobytes,
    nx: {
      main: './src/main.tsx',
      index: './src/index.html',
      generateIndexHtml: true,
      assets: [{ input: './src/assets', glob: '*', output: 'static' }],
    },
    output: {
      publicPath: '/',
      filename: 'static/[name].[contenthash].js',
      chunkFilename: 'static/[name].[contenthash].js',
    },
    federation: {
      shared: providedByShell,
      experiments: { provideExternalRuntime: true, optimization: FOR_BROWSERS },
    },
    plugins: [
      new DefinePlugin({ SHELL_VERSIONS: JSON.stringify(versions) }),
      new ShellVersionsPlugin(),
    ],
  });

exports.remoteConfig = (folder, { kilobytes }) =>
  browserConfig(folder, {
    kilobytes,
    nx: { main: './src/remote.ts' },
    output: {
      publicPath: 'auto',
      // Nx's default, [chunkhash], can depend on the checkout's folder.
      ...(!isDevelopment && { chunkFilename: '[name].[contenthash].js' }),
      // The shell's remote loader knows both global names.
      chunkLoadingGlobal: `chunks:${path.basename(folder)}`,
    },
    federation: {
      filename: 'remote-entry.js',
      library: { type: 'window', name: `remote:${path.basename(folder)}` },
      exposes: { './remote': './src/remote.ts' },
      shared: consumedByRemotes,
      experiments: { externalRuntime: true, optimization: FOR_BROWSERS },
    },
    plugins: [
      new ReleaseManifestPlugin(folder),
      ...(isDevelopment ? [] : [new SourceMapsPlugin()]),
    ],
  });

exports.serverConfig = (folder) => ({
  // Beside the built apps, which the server looks for, yet not in place of its own build.
  output: { path: outputFolder(apiAddress ? 'api-dev' : folder), clean: true },
  plugins: [
    nxApp({
      target: 'node',
      main: './src/main.ts',
      additionalEntryPoints: [
        { entryName: 'import-worker', entryPath: './src/modules/imports/import-worker.ts' },
        { entryName: 'backup-worker', entryPath: './src/modules/backups/backup-worker.ts' },
        { entryName: 'picture-encoder', entryPath: './src/modules/media/picture-encoder.ts' },
      ],
      optimization: false,
      outputHashing: 'none',
      externalDependencies: Object.keys(dependencies),
    }),
    new NxCorrectionsPlugin({ name: 'api', isDevelopment: false }),
    new BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, include: 'main.js' }),
    ...(apiAddress ? [new RestartServerPlugin(apiAddress)] : []),
  ],
});
