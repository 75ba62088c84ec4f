// React reports to one refresh runtime, the shell's. Remotes must register their components with it.
module.exports =
  globalThis.reactRefreshRuntime ??= require('../../node_modules/react-refresh/cjs/react-refresh-runtime.development.js');
