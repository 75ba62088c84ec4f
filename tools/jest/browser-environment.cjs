const v8 = require('node:v8');
const { TestEnvironment } = require('jest-environment-jsdom');

// Each file has its own copy of React and antd, which does not live long enough to repay optimising.
v8.setFlagsFromString('--no-opt');

/** jsdom, with the web APIs that it lacks and Node has. */
module.exports = class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, {
      Headers,
      Request,
      Response,
      TextDecoder,
      TextEncoder,
      structuredClone,
    });
  }
};
