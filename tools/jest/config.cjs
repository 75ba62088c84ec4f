const path = require('node:path');
const { WORKSPACE_LIBS } = require('./workspace-libs.cjs');

const root = path.resolve(__dirname, '../..');

const workspaceLibs = Object.fromEntries(
  Object.entries(WORKSPACE_LIBS).map(([alias, file]) => [`^${alias}$`, path.join(root, file)]),
);

const swc = [
  '@swc/jest',
  {
    swcrc: false,
    jsc: {
      target: 'es2022',
      experimental: { keepImportAttributes: true },
      parser: { syntax: 'typescript', tsx: true },
      transform: { react: { runtime: 'automatic' } },
    },
  },
];

const tests = (rootDir) => ({
  rootDir,
  displayName: path.basename(rootDir),
  testMatch: ['<rootDir>/**/*.spec.{ts,tsx}'],
});

/** In Node itself, where all files share their modules. Jest's sandbox would load the server again for each. */
exports.nodeTests = (rootDir) => ({
  ...tests(rootDir),
  runner: 'jest-light-runner',
  setupFilesAfterEnv: [path.join(__dirname, 'node-setup.mjs')],
  transform: {},
  // The set-up's watch for hung tests never ends.
  forceExit: true,
});

const ESM_ONLY = ['ol', '@ant-design/colors/es'];

/** `esmOnly` names further packages that ship no CommonJS yet are loaded with `require`. */
exports.browserTests = (rootDir, esmOnly = []) => ({
  ...tests(rootDir),
  testTimeout: 60_000,
  transform: { '\\.(tsx?|m?js)$': swc },
  transformIgnorePatterns: [
    `/node_modules/(?!(.*/node_modules/)?(${[...ESM_ONLY, ...esmOnly].join('|')})/)`,
  ],
  testEnvironment: path.join(__dirname, 'browser-environment.cjs'),
  setupFilesAfterEnv: [path.join(__dirname, 'browser-setup.cjs')],
  moduleNameMapper: {
    ...workspaceLibs,
    '^antd$': path.join(__dirname, 'stand-ins/antd.cjs'),
    '^@ant-design/icons$': path.join(__dirname, 'stand-ins/icons.cjs'),
    '^\\./map-view$': path.join(__dirname, 'stand-ins/map-view.cjs'),
    '\\.css$': 'identity-obj-proxy',
  },
});
