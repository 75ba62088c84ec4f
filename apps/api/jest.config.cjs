module.exports = require('../../tools/jest/config.cjs').nodeTests(__dirname);
