module.exports = require('../../tools/jest/config.cjs').browserTests(__dirname);
