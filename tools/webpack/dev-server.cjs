const path = require('node:path');
const { NormalModuleReplacementPlugin } = require('webpack');
const { describeRemote } = require('./release-manifest-plugin.cjs');

/** Set by `npm run dev`: the API's address, and the port of each app that is served with hot reload. */
const { api, ports = {} } = JSON.parse(process.env.DEV_SERVERS ?? '{}');

const folderOf = (app) => path.resolve(__dirname, '../../apps', app);

const NOT_READY = 'The API or a remote is not ready, or did not compile. See the terminal.';

/** The API's release list, with the remotes under development pointed at their own servers. */
async function siteWithLocalRemotes() {
  const site = await (await fetch(`${api}/api/site`)).json();
  const releases = site.releases.map(async (release) => {
    if (!ports[release.name]) return release;
    const origin = `http://127.0.0.1:${ports[release.name]}`;
    const manifest = await (await fetch(`${origin}/release.json`)).json();
    // The page reloads for a change to remote.json before the remote has compiled it.
    const declared = describeRemote(folderOf(release.name));
    return { ...manifest, ...declared, entry: `${origin}/remote-entry.js` };
  });
  return { ...site, releases: await Promise.all(releases) };
}

/**
 * A compile can hold the thread until Node's 5 s for an idle connection are over. It would then drop
 * the one on which a proxy is asking for the update, and webpack would reload the page.
 */
const NO_REUSE = { Connection: 'close' };

const shellServer = {
  headers: NO_REUSE,
  historyApiFallback: true,
  watchFiles: Object.keys(ports).map((app) => path.join(folderOf(app), 'remote.json')),
  proxy: [{ context: ['/api', '/remotes'], target: api }],
  setupMiddlewares: (middlewares) => [
    {
      // A string would match the addresses below it too.
      path: /^\/api\/site$/,
      // An error passed to `next` would reach the proxy, which would serve the built copies instead.
      middleware: (_request, response) =>
        siteWithLocalRemotes().then(
          (site) => response.json(site),
          () => response.status(502).json({ message: NOT_READY }),
        ),
    },
    ...middlewares,
  ],
};

/** SITE_ORIGIN names a deployed site that may load this remote instead of the local shell. */
const remoteServer = {
  liveReload: false,
  headers: {
    ...NO_REUSE,
    'Access-Control-Allow-Origin': process.env.SITE_ORIGIN ?? `http://127.0.0.1:${ports.shell}`,
    'Cross-Origin-Resource-Policy': 'cross-origin',
  },
};

exports.apiAddress = api;

exports.devServer = (name) => ({
  host: '127.0.0.1',
  port: ports[name] ?? 4202,
  hot: true,
  static: false,
  client: { overlay: { warnings: false, runtimeErrors: false } },
  ...(name === 'shell' ? shellServer : remoteServer),
});

/** NxReactWebpackPlugin adds React Refresh. The query keeps its loader off the runtime's own stand-in. */
exports.sharedRefreshRuntime = () =>
  new NormalModuleReplacementPlugin(
    /react-refresh[\\/]runtime(\.js)?$/,
    `${require.resolve('./refresh-runtime.cjs')}?as-is`,
  );
