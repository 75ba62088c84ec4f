const { spawnSync } = require('node:child_process');
const path = require('node:path');
const { checkingTogether, isWithin } = require('./checking-together.cjs');

// The command, not the API: under that, the boundary rule reads the project graph again for each file.
const ESLINT = path.join(require.resolve('eslint/package.json'), '../bin/eslint.js');

module.exports = checkingTogether((paths) => {
  const { stdout, stderr } = spawnSync(process.execPath, [ESLINT, '--format', 'json', ...paths], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (!stdout.startsWith('[')) throw new Error(`ESLint did not run:\n${stdout}${stderr}`);
  const results = JSON.parse(stdout);

  return (folder) =>
    results
      .filter(({ filePath }) => isWithin(folder, filePath))
      .flatMap(({ filePath, messages }) =>
        messages.map(
          ({ line, column, message, ruleId }) =>
            `${path.relative('.', filePath)}:${line}:${column} ${message} (${ruleId})`,
        ),
      );
});
