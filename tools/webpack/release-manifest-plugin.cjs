const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');
const path = require('node:path');
const { Compilation, sources } = require('webpack');
const { routesNamedIn } = require('./named-routes.cjs');
const { versions } = require('./shared-packages.cjs');

/** The shell draws a menu icon from its outline, so a new remote needs no change to the shell. */
function iconOutline(name) {
  const { attrs, children } = require(`@ant-design/icons-svg/lib/asn/${name}`).default.icon;
  return {
    viewBox: attrs.viewBox,
    paths: children.filter(({ tag }) => tag === 'path').map((child) => child.attrs.d),
  };
}

/** What `remote.json` says now, in the form that the shell reads. */
function describeRemote(folder) {
  const declared = JSON.parse(readFileSync(path.join(folder, 'remote.json'), 'utf8'));
  const { sections = [], pages = [], slots = [] } = declared;
  return {
    name: path.basename(folder),
    sections: sections.map((section) => ({ ...section, icon: iconOutline(section.icon) })),
    pages,
    slots,
    requires: versions,
  };
}

exports.describeRemote = describeRemote;

function routesIn(assets) {
  const scripts = Object.keys(assets).filter((file) => file.endsWith('.js'));
  const found = scripts.flatMap((file) => routesNamedIn(String(assets[file].source())));
  return [...new Set(found)].sort();
}

/** Writes `release.json`: what `remote.json` declares, the versions and routes needed, and a hash of it all. */
exports.ReleaseManifestPlugin = class {
  constructor(folder) {
    this.folder = folder;
  }

  apply(compiler) {
    compiler.hooks.thisCompilation.tap('release-manifest', (compilation) => {
      compilation.fileDependencies.add(path.join(this.folder, 'remote.json'));
      const stage = Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name: 'release-manifest', stage }, (assets) => {
        const remote = { ...describeRemote(this.folder), routes: routesIn(assets) };
        const hash = createHash('sha256').update(JSON.stringify(remote));
        const served = Object.keys(assets).filter((file) => !file.endsWith('.map'));
        for (const file of served.sort()) hash.update(file).update(assets[file].buffer());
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
