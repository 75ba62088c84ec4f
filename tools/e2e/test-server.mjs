import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SERVER } from '../setup/run.mjs';
import { serverWithRemotes } from './chosen-remotes.mjs';

/** Loopback, at a port to which `fetch` never connects. */
const NO_PORTALS = Object.fromEntries(
  ['PROPERTY_FINDER', 'BAYUT', 'DUBIZZLE', 'META'].map((name) => [
    `${name}_API_URL`,
    'http://127.0.0.1:1',
  ]),
);

/** Starts the built server, and resolves once it takes requests. */
export async function startServer({
  dataDir,
  port = 0,
  demo = true,
  variables = {},
  program = SERVER,
  node = process.execPath,
  flags = [],
}) {
  const env = {
    PATH: process.env.PATH,
    DATA_DIR: dataDir,
    PORT: String(port),
    TILE_URL: 'off',
    LOG_LEVEL: 'error',
    ...NO_PORTALS,
    UN_LIST_URL: 'http://127.0.0.1:1',
    ...variables,
  };
  const server = spawn(node, [...flags, program, 'serve', ...(demo ? ['--demo'] : [])], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const kill = () => server.kill('SIGKILL');
  process.once('exit', kill);

  const url = await new Promise((resolve, reject) => {
    server.stdout.on('data', (output) => {
      const address = /running at (\S+)/.exec(output)?.[1];
      if (address) resolve(address);
      else if (String(output).includes('"level"')) process.stderr.write(output);
    });
    exited.then(() => reject(new Error('The server ended before it was ready')));
  });

  async function stop() {
    process.off('exit', kill);
    kill();
    await exited;
  }
  return { url, pid: server.pid, exited, stop };
}

/** A journey's server runs for some seconds, which does not repay optimising or frequent collections. */
const SHORT_LIVED = ['--no-opt', '--min-semi-space-size=64', '--max-semi-space-size=64'];

/** A demo site in a scratch folder, which can be put back as it was seeded, with some of the remotes. */
export async function startTestSite() {
  const scratch = mkdtempSync(path.join(tmpdir(), 'agent-panel-e2e-'));
  const [dataDir, seeded] = [path.join(scratch, 'data'), path.join(scratch, 'seeded')];
  const apps = path.join(scratch, 'apps');
  const program = serverWithRemotes(apps, []);
  let server = await startServer({ dataDir, program, flags: SHORT_LIVED });
  const { url } = server;
  const { port } = new URL(url);
  // Nothing has called the server yet, so its files are at rest.
  cpSync(dataDir, seeded, { recursive: true });

  /** Kills the server outright, as a crash would, and starts it again. */
  async function restart(whileStopped = () => undefined, demo = true) {
    await server.stop();
    whileStopped();
    server = await startServer({ dataDir, port, demo, program, flags: SHORT_LIVED });
  }

  return {
    url,
    scratch,
    dataDir,
    restart,
    reset: (remotes) =>
      restart(() => {
        rmSync(apps, { recursive: true });
        serverWithRemotes(apps, remotes);
        rmSync(dataDir, { recursive: true });
        cpSync(seeded, dataDir, { recursive: true });
      }),
    /** As a new version of the server, which brings this build in place of its own. */
    upgrade: (build) =>
      restart(() => {
        const bundled = path.join(apps, path.basename(build));
        rmSync(bundled, { recursive: true });
        cpSync(build, bundled, { recursive: true });
      }),
    /** As a real installation starts: no demo, and one admin made with the command. */
    startEmpty: ({ email, password }) =>
      restart(() => {
        rmSync(dataDir, { recursive: true });
        const command = [SERVER, 'user', 'add', email, '--name', 'First Admin', '--role', 'admin'];
        execFileSync(process.execPath, command, {
          env: { DATA_DIR: dataDir, NEW_PASSWORD: password },
        });
      }, false),
    async close() {
      await server.stop();
      // A team's development server may still be closing its files. `rmSync` would not look for new ones when it retries.
      await rm(scratch, { recursive: true, maxRetries: 10, retryDelay: 300 });
    },
  };
}
