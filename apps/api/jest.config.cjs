const config = require('../../tools/jest/config.cjs').nodeTests(__dirname);

config.moduleNameMapper['^\\./start-worker$'] = '<rootDir>/src/testing/start-worker.ts';

module.exports = config;
