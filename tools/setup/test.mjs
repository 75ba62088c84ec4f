import { installCypress } from './install-cypress.mjs';
import { install } from './install.mjs';
import { run } from './run.mjs';

install();
installCypress();
const targets = [
  'format',
  'dead-code',
  'lint',
  'structure',
  'translations',
  'typecheck',
  'test',
  'build',
];
run('nx', ['run-many', '-t', ...targets, '--output-style=static']);
run('nx', ['run-many', '-t', 'journeys', '--output-style=static']);
