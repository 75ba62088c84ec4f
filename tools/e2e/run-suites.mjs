// node tools/e2e/run-suites.mjs <app | app/file.cy.ts>...: on the apps as they were last built, with no cache.
import path from 'node:path';
import { runSpecs } from './run-specs.mjs';

const names = process.argv.length > 2 ? process.argv.slice(2) : ['.'];
const runs = await runSpecs(names.map((name) => path.posix.join('cypress/e2e', name)));
const faults = runs.flatMap((run) => run.faults);
for (const fault of faults) console.error(fault);
if (runs.length === 0 || faults.length > 0) process.exitCode = 1;
