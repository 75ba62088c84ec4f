module.exports = require('../../tools/webpack/config.cjs').serverConfig(__dirname);
