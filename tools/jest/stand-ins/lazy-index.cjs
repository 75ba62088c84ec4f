/** A package's exports, each loaded when first read. Its own index loads them all, again for each test file. */
module.exports = (load, given) =>
  new Proxy({ __esModule: true, ...given }, { get: (known, name) => (known[name] ??= load(name)) });
