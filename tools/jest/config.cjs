const path = require('node:path');
const { compilerOptions } = require('../../tsconfig.base.json');

const root = path.resolve(__dirname, '../..');

const workspaceLibs = Object.fromEntries(
  Object.entries(compilerOptions.paths).map(([alias, [file]]) => [
    `^${alias}$`,
    path.join(root, file),
  ]),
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

/** `esmOnly` names the packages that ship no CommonJS yet are loaded with `require`. */
function tests(rootDir, esmOnly) {
  return {
    rootDir,
    displayName: path.basename(rootDir),
    testMatch: ['<rootDir>/**/*.spec.{ts,tsx}'],
    testTimeout: 60_000,
    transform: { '\\.(tsx?|m?js)$': swc },
    transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${esmOnly.join('|')})/)`],
    moduleNameMapper: workspaceLibs,
  };
}

exports.nodeTests = (rootDir) => ({
  ...tests(rootDir, ['cookie', 'content-disposition']),
  extensionsToTreatAsEsm: ['.ts'],
});

exports.browserTests = (rootDir, esmOnly = []) => ({
  ...tests(rootDir, ['ol', 'rbush', 'quickselect', '@ant-design/colors/es', ...esmOnly]),
  testEnvironment: path.join(__dirname, 'browser-environment.cjs'),
  setupFilesAfterEnv: [path.join(__dirname, 'browser-setup.cjs')],
  moduleNameMapper: { ...workspaceLibs, '\\.css$': 'identity-obj-proxy' },
});
