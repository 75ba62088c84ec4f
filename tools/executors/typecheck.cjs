const { spawnSync } = require('node:child_process');
const { mkdirSync, mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const ts = require('typescript');
const { checkingTogether, isWithin } = require('./checking-together.cjs');

// Version 7 checks in a third of the time. The other tools need version 6's API.
const TSC = path.join(require.resolve('typescript-7/package.json'), '../bin/tsc');

function readProject(folder) {
  const file = path.resolve(folder, 'tsconfig.json');
  const { options, fileNames, errors } = ts.getParsedCommandLineOfConfigFile(file, undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic({ messageText }) {
      throw new Error(messageText);
    },
  });
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].messageText}`);
  return { folder, file, fileNames, kind: JSON.stringify({ ...options, configFilePath: null }) };
}

/** One text for each fault, which begins with its file. */
function runTsc(config) {
  mkdirSync('tmp', { recursive: true });
  const folder = mkdtempSync('tmp/typecheck-');
  writeFileSync(path.join(folder, 'tsconfig.json'), JSON.stringify(config));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [TSC, '--project', folder, '--pretty', 'false', '--checkers', '1'],
    { encoding: 'utf8', maxBuffer: Infinity },
  );
  rmSync(folder, { recursive: true });
  return status === 0 ? [] : `${stdout}${stderr}`.trim().split(/\n(?=\S)/);
}

/** Each project's faults. One that lies in none of them, such as in a lib that they use, fails them all. */
function checkAsOneProgram(projects) {
  const files = projects.flatMap(({ fileNames }) => fileNames);
  const faults = runTsc({ extends: projects[0].file, files, include: [] });
  const ownerOf = (fault) => projects.find(({ folder }) => isWithin(folder, fault.split('(')[0]));

  const results = projects.map((project) => [
    project.folder,
    faults.filter((fault) => (ownerOf(fault) ?? project) === project),
  ]);

  // After a syntax error tsc checks no types, so the other projects have not passed yet.
  const others = projects.filter((_, index) => results[index][1].length === 0);
  return faults.length > 0 && others.length > 0
    ? [...results, ...checkAsOneProgram(others)]
    : results;
}

/** Most of `tsc -p` goes on the types of antd and zod, so projects with the same options share that work. */
module.exports = checkingTogether((folders) => {
  const projects = folders.map(readProject);
  const kinds = [...new Set(projects.map(({ kind }) => kind))];
  const faults = new Map(
    kinds.flatMap((kind) => checkAsOneProgram(projects.filter((project) => project.kind === kind))),
  );
  return (folder) => faults.get(folder);
});
