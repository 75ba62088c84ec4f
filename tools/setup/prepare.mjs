// npm runs `prepare` for `npm pack`, for an install from a git URL, and for every install in a
// checkout. Only the first two need the built apps.
import path from 'node:path';
import { root, run } from './run.mjs';

const isPacking = ['pack', 'publish'].includes(process.env.npm_command);
const isInstalledElsewhere = path.relative(root, process.env.INIT_CWD ?? root).startsWith('..');

// To stderr, because `npm pack` prints the tarball's name on stdout.
if (isPacking || isInstalledElsewhere)
  run('nx', ['run-many', '-t', 'build'], { stdio: ['ignore', 2, 2] });
