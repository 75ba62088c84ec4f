const { promisify } = require('node:util');
const zlib = require('node:zlib');
const { Compilation, sources } = require('webpack');

const ENCODINGS = { br: promisify(zlib.brotliCompress), gz: promisify(zlib.gzip) };

/** At its best, brotli takes a quarter of a minute over the converters. */
const QUICKER = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Writes `.br` and `.gz` beside each text file, for the server to send as they are. */
exports.PrecompressPlugin = class {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('precompress', (compilation) => {
      const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_TRANSFER;
      compilation.hooks.processAssets.tapPromise({ name: 'precompress', stage }, async (assets) => {
        const files = Object.keys(assets).filter((file) => /\.(js|css|svg)$/.test(file));
        const jobs = files.flatMap((file) =>
          Object.entries(ENCODINGS).map(async ([extension, compress]) => {
            const bytes = await compress(
              assets[file].buffer(),
              file.startsWith('converter-') ? QUICKER : {},
            );
            compilation.emitAsset(`${file}.${extension}`, new sources.RawSource(bytes));
          }),
        );
        await Promise.all(jobs);
      });
    });
  }
};
