import { installCypress } from './install-cypress.mjs';
import { install } from './install.mjs';
import { run } from './run.mjs';

install();
installCypress();
run('prettier', ['--check', '--log-level', 'warn', '.']);
run('npm', ['run', 'dead-code']);
const targets = ['lint', 'structure', 'translations', 'typecheck', 'test', 'build'];
run('nx', ['run-many', '-t', ...targets, '--output-style=static']);
run('nx', ['run-many', '-t', 'journeys', '--output-style=static']);
