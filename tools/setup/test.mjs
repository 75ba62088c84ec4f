import { installCypress } from './install-cypress.mjs';
import { install } from './install.mjs';
import { run, runInSpareTime } from './run.mjs';

const nx = (...targets) => ['nx', ['run-many', '-t', ...targets, '--output-style=static']];

// A larger young heap saves these tools a sixth of their time.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;

install();
installCypress();
// These need no build and have no timeouts, so they can use the time that builds and journeys leave.
const checks = runInSpareTime(...nx('format', 'dead-code', 'lint', 'structure', 'translations'));
run(...nx('build', 'typecheck', 'test'));
run(...nx('journeys'));
await checks();
