module.exports = require('../../tools/webpack/config.cjs').remoteConfig(__dirname, {
  kilobytes: 210,
});
