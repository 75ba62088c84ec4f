// node tools/e2e/run-suites.mjs <app | app/file.cy.ts>...: on the apps as they were last built, with no cache.
import path from 'node:path';
import { runSpecs } from './run-specs.mjs';

const names = process.argv.length > 2 ? process.argv.slice(2) : ['*'];
const runs = await runSpecs(names.map((name) => path.posix.join('cypress/e2e', name)));
if (runs.some(({ faults }) => faults.length > 0)) process.exitCode = 1;
