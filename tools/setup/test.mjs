import { installCypress } from './install-cypress.mjs';
import { install } from './install.mjs';
import { runTogether } from './run.mjs';

const nx = (...args) => ['nx', ['run-many', '--output-style=static-failures-only', '-t', ...args]];
// Nx would copy the builds out of its cache again, while the other command reads them.
const AS_BUILT = '--exclude-task-dependencies';

// A larger young heap saves these tools a sixth of their time.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;

install();
installCypress();

// A build uses one core, and a journey often waits. Nx starts nothing else while either runs.
await runTogether(
  nx('build', 'typecheck'),
  nx('format', 'dead-code', 'lint', 'structure', 'translations'),
);
await runTogether(nx('journeys', AS_BUILT), nx('test', '--parallel=1', AS_BUILT));
