const { createHash } = require('node:crypto');
const path = require('node:path');
const { Compilation, sources } = require('webpack');
const { versions } = require('./shared-packages.cjs');

/** The shell draws a menu icon from its outline, so a new remote needs no change to the shell. */
function iconOutline(name) {
  const { attrs, children } = require(`@ant-design/icons-svg/lib/asn/${name}`).default.icon;
  return {
    viewBox: attrs.viewBox,
    paths: children.filter(({ tag }) => tag === 'path').map((child) => child.attrs.d),
  };
}

function describeRemote(folder) {
  const { sections = [], pages = [], slots = [] } = require(path.join(folder, 'remote.json'));
  return {
    name: path.basename(folder),
    sections: sections.map((section) => ({ ...section, icon: iconOutline(section.icon) })),
    pages,
    slots,
    requires: versions,
  };
}

const ROUTE = /(?<=["'`])(GET|POST|PUT|PATCH|DELETE) \/api\/[\w/{}.-]+(?=["'`])/g;

/** `callTo` takes a route as one literal, so the scripts name just the routes that they can call. */
function routesIn(assets) {
  const scripts = Object.keys(assets).filter((file) => file.endsWith('.js'));
  const found = scripts.flatMap((file) => String(assets[file].source()).match(ROUTE) ?? []);
  return [...new Set(found)].sort();
}

/** Writes `release.json`: what `remote.json` declares, the versions and routes needed, and a hash of it all. */
exports.ReleaseManifestPlugin = class {
  constructor(folder) {
    this.folder = folder;
  }

  apply(compiler) {
    compiler.hooks.thisCompilation.tap('release-manifest', (compilation) => {
      const stage = Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name: 'release-manifest', stage }, (assets) => {
        const remote = { ...describeRemote(this.folder), routes: routesIn(assets) };
        const hash = createHash('sha256').update(JSON.stringify(remote));
        for (const file of Object.keys(assets).sort())
          hash.update(file).update(assets[file].buffer());
        const manifest = { ...remote, hash: hash.digest('hex').slice(0, 16) };
        compilation.emitAsset('release.json', new sources.RawSource(JSON.stringify(manifest)));
      });
    });
  }
};

/** Writes `versions.json`, against which the server checks every release. */
exports.ShellVersionsPlugin = class {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('shell-versions', (compilation) => {
      compilation.hooks.processAssets.tap('shell-versions', () =>
        compilation.emitAsset('versions.json', new sources.RawSource(JSON.stringify(versions))),
      );
    });
  }
};
