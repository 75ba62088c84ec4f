const { createHash } = require('node:crypto');
const path = require('node:path');

const root = path.resolve(__dirname, '../..');

/** A module's identifier, without what depends on where the checkout and its packages lie. */
function portableName(module) {
  return (module.rootModule ?? module)
    .identifier()
    .replaceAll(root, '')
    .replaceAll('\\', '/')
    .replace(/[^!| ]*?\/node_modules\//g, '~')
    .replace(/(?<=\.federation\/entry)\.\w+/g, '');
}

/** A number for each, from its name. The range leaves few clashes, and each takes the next that is free. */
function numbered(items, nameOf) {
  const range = 10 ** Math.ceil(Math.log10(items.length * 20 + 100));
  const named = items.map((item) => ({ item, name: nameOf(item) }));
  const byNumber = new Map();
  for (const { item, name } of named.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    let number = createHash('sha256').update(name).digest().readUInt32BE() % range;
    while (byNumber.has(number)) number += 1;
    byNumber.set(number, item);
  }
  return byNumber;
}

/**
 * Makes a commit build to the same bytes in any folder. Webpack's own `deterministic` ids do not:
 * Module Federation names its entry by an absolute path, and a linked node_modules moves the rest.
 */
exports.PortableIdsPlugin = class {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('portable-ids', (compilation) => {
      compilation.hooks.beforeModuleIds.tap('portable-ids', (modules) => {
        const { chunkGraph } = compilation;
        const used = [...modules].filter(
          (module) => module.needId && chunkGraph.getNumberOfModuleChunks(module) > 0,
        );
        for (const [id, module] of numbered(used, portableName)) chunkGraph.setModuleId(module, id);
      });

      compilation.hooks.beforeChunkIds.tap('portable-ids', (chunks) => {
        const nameOf = (chunk) =>
          chunk.name ??
          compilation.chunkGraph.getChunkModules(chunk).map(portableName).sort().join();
        for (const [id, chunk] of numbered([...chunks], nameOf))
          Object.assign(chunk, { id, ids: [id] });
      });
    });
  }
};
