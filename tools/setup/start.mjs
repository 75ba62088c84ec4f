import { pathToFileURL } from 'node:url';
import { install } from './install.mjs';
import { run, SERVER } from './run.mjs';

install();
run('nx', ['run-many', '-t', 'build']);

// In this process, so that a signal to `npm start` reaches the server itself.
process.env.LOG_LEVEL ??= 'warn';
process.argv = [process.execPath, SERVER, 'serve', '--demo'];
await import(pathToFileURL(SERVER).href);
