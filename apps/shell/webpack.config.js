module.exports = require('../../tools/webpack/config.cjs').shellConfig(__dirname, {
  kilobytes: 633,
});
