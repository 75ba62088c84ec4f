const { readFileSync } = require('node:fs');
const path = require('node:path');

// Read, not required: Nx would see a cycle between the libs and the tools that build them.
const contractFile = path.join(__dirname, '../../libs/remote-kit/src/contract-version.json');
const { contractVersion } = JSON.parse(readFileSync(contractFile, 'utf8'));

const { packages } = require('../../package-lock.json');

const versionOf = (name) => packages[`node_modules/${name}`].version;

/**
 * What the shell supplies to remotes. Listed under another key, each is provided without being
 * consumed: the shell's own imports are tree-shaken, and the rest is a lazy chunk of the same build.
 */
const SHARED = [
  'antd',
  '@reduxjs/toolkit',
  '@reduxjs/toolkit/query/react',
  'react-redux',
  'redux',
  'react-i18next',
  'i18next',
  'dayjs',
  'react',
  'react/jsx-runtime',
  'react-dom',
];

const packageOf = (request) => request.split('/', request.startsWith('@') ? 2 : 1).join('/');

const each = (entry) =>
  Object.fromEntries(SHARED.map((request) => entry(request, versionOf(packageOf(request)))));

// Federation provides a package by name only if the shell imports it. It never imports dayjs, and
// in development it takes its JSX from react/jsx-dev-runtime.
const NOT_IMPORTED = ['dayjs', 'react/jsx-runtime'];
const sourceOf = (request) => (NOT_IMPORTED.includes(request) ? require.resolve(request) : request);

exports.providedByShell = each((request, version) => [
  `provided:${request}`,
  {
    import: sourceOf(request),
    shareKey: request,
    version,
    singleton: true,
    requiredVersion: false,
  },
]);

/** A remote carries no copy of its own. The shell checks versions before it loads one. */
exports.consumedByRemotes = each((request) => [
  request,
  { import: false, singleton: true, requiredVersion: false },
]);

exports.versions = {
  contract: contractVersion,
  // A remote runs on the shell's federation runtime, which saves it 14 kB.
  federation: versionOf('@module-federation/enhanced'),
  ...each((request, version) => [packageOf(request), version]),
};
