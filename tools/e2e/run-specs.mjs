import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { installCypress } from '../setup/install-cypress.mjs';
import { root } from '../setup/run.mjs';

/** A journey often waits, so even two cores have room for a second one. */
const LANES = 2;

function specsIn(fileOrFolder) {
  if (fileOrFolder.endsWith('.ts')) return [fileOrFolder];
  return readdirSync(path.join(root, fileOrFolder), { recursive: true })
    .filter((name) => name.endsWith('.cy.ts'))
    .map((name) => path.join(fileOrFolder, name));
}

async function runLane(files, lane) {
  const child = fork(new URL('run-lane.mjs', import.meta.url), [lane, ...files]);
  let runs = [];
  child.on('message', (message) => (runs = message));
  await once(child, 'close');
  if (runs.length === files.length) return runs;
  return files.map((file) => ({ file, faults: [`${file}: Cypress stopped before its end`] }));
}

/** Runs these spec files, or folders of them, once. Resolves to each file's faults. */
export async function runSpecs(paths) {
  installCypress();
  const size = (file) => statSync(path.join(root, file)).size;
  const files = paths.flatMap(specsIn).sort((one, other) => size(other) - size(one));
  const lanes = Array.from({ length: Math.min(LANES, files.length) }, (_, lane) =>
    files.filter((_file, index) => index % LANES === lane),
  );
  return (await Promise.all(lanes.map(runLane))).flat();
}
