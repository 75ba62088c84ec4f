import { installCypress } from './install-cypress.mjs';
import { install } from './install.mjs';
import { run, runMeanwhile } from './run.mjs';

const nx = (...args) => ['nx', ['run-many', '--output-style=static', '-t', ...args]];
// Nx would copy the builds out of its cache again, while the other command reads them.
const AS_BUILT = '--exclude-task-dependencies';

// A larger young heap saves these tools a sixth of their time.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;

install();
installCypress();

// A build uses one core, and a journey often waits. Nx starts nothing else while either runs.
const checks = runMeanwhile(...nx('format', 'dead-code', 'lint', 'structure', 'translations'));
run(...nx('build', 'typecheck'));
await checks();

const tests = runMeanwhile(...nx('test', '--parallel=1', AS_BUILT));
run(...nx('journeys', AS_BUILT));
await tests();
