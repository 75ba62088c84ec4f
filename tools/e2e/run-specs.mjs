import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { installCypress } from '../setup/install-cypress.mjs';
import { root } from '../setup/run.mjs';
import { faultsByFile } from './faults-by-file.mjs';

/** A journey often waits, so even two cores have room for a second one. */
const LANES = 2;

function specsIn(fileOrFolder) {
  if (fileOrFolder.endsWith('.ts')) return [fileOrFolder];
  return readdirSync(path.join(root, fileOrFolder), { recursive: true })
    .filter((name) => name.endsWith('.cy.ts'))
    .map((name) => path.posix.join(fileOrFolder, name));
}

/**
 * Cypress starts a new browser process for each spec, which compiles Cypress and the apps again. So
 * every lane runs one spec of all the files, and skips those that another lane has taken.
 */
function writeOneSpec(files) {
  const parent = path.join(root, 'tmp/cypress');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(path.join(parent, 'run-'));
  const from = (file) => JSON.stringify(`../../../${file}`);
  const lines = [
    `import { describeFile } from ${from('cypress/support/describe-file')};`,
    ...files.map((file) => `describeFile(${JSON.stringify(file)}, () => require(${from(file)}));`),
  ];
  writeFileSync(path.join(folder, 'journeys.cy.js'), lines.join('\n'));
  return folder;
}

async function runLane(lane, folder) {
  const child = fork(new URL('run-lane.mjs', import.meta.url), [lane, folder]);
  let results;
  child.on('message', (message) => (results = message));
  await once(child, 'close');
  return results;
}

/** Runs these spec files, or folders of them, once. Resolves to each file's faults. */
export async function runSpecs(paths) {
  installCypress();
  const size = (file) => statSync(path.join(root, file)).size;
  // The longest first, so that the lanes end together.
  const files = paths.flatMap(specsIn).sort((one, other) => size(other) - size(one));
  const folder = writeOneSpec(files);
  const lanes = await Promise.all(files.slice(0, LANES).map((_, lane) => runLane(lane, folder)));
  rmSync(folder, { recursive: true });
  return faultsByFile(files, lanes);
}
