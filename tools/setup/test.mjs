import { installCypress } from './install-cypress.mjs';
import { install } from './install.mjs';
import { run } from './run.mjs';

install();
installCypress();
run('prettier', ['--check', '--log-level', 'warn', '.']);
run('nx', ['run-many', '-t', 'lint', 'typecheck', 'test', 'build', '--output-style=static']);
run('node', ['tools/e2e/run-suites.mjs']);
