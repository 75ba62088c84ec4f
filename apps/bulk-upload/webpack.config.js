module.exports = require('../../tools/webpack/config.cjs').remoteConfig(__dirname, {
  // The workbook reader is in the worker, which loads only once a file is chosen.
  kilobytes: 248,
});
