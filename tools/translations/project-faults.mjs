import { existsSync, readFileSync } from 'node:fs';
import { textsByCatalogue } from './catalogues.mjs';
import { findFaults } from './find-faults.mjs';
import { unloadedCatalogues } from './unloaded-catalogues.mjs';

const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

/** What is missing or wrong in the translations of the project in this folder. */
export function projectFaults(project) {
  const faults = [...textsByCatalogue(project)].flatMap(([file, texts]) =>
    findFaults(texts, read(file)).map((fault) => `${file}: ${fault}`),
  );
  for (const { lib, name } of unloadedCatalogues(project))
    faults.push(`${project}/src/locales/index.ts: add ${name}, from ${lib}`);
  for (const { id, label } of read(`${project}/remote.json`).sections ?? []) {
    if (!label.ar) faults.push(`${project}/remote.json: the section "${id}" has no Arabic label`);
  }
  return faults.length > 0 ? [...faults, 'See docs/languages.md.'] : [];
}
