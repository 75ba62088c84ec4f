const path = require('node:path');
const ts = require('typescript');
const { checkingTogether, isWithin } = require('./checking-together.cjs');

function readProject(folder) {
  const config = ts.getParsedCommandLineOfConfigFile(
    path.resolve(folder, 'tsconfig.json'),
    undefined,
    {
      ...ts.sys,
      onUnRecoverableConfigFileDiagnostic({ messageText }) {
        throw new Error(messageText);
      },
    },
  );
  return { ...config, folder, kind: JSON.stringify({ ...config.options, configFilePath: null }) };
}

/** Each project's faults. One that lies in none of them, such as in a lib that they use, fails them all. */
function checkAsOneProgram(projects) {
  const [{ options }] = projects;
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const rootNames = projects.flatMap(({ fileNames }) => fileNames);
  const faults = ts.getPreEmitDiagnostics(ts.createProgram({ rootNames, options, host }));
  const ownerOf = ({ file }) =>
    file && projects.find(({ folder }) => isWithin(folder, file.fileName));

  return projects.map((project) => [
    project.folder,
    [...project.errors, ...faults.filter((fault) => (ownerOf(fault) ?? project) === project)].map(
      (fault) => ts.formatDiagnostic(fault, host).trim(),
    ),
  ]);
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
