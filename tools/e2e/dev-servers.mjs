import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

/** Runs `npm run dev`, and resolves once the shell and the remote have compiled. */
export function startDevServers({ folder, env, remote, port }) {
  const npm = spawn('npm', ['run', 'dev', '--', remote], {
    cwd: folder,
    env: { ...env, DATA_DIR: path.join(folder, 'data'), PORT: String(port), TILE_URL: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const exited = once(npm, 'exit');
  const ready = new Promise((resolve, reject) => {
    let output = '';
    npm.stdout.on('data', (text) => {
      output += text;
      if (['shell', remote].every((app) => output.includes(`${app}: webpack compiled`)))
        resolve(output);
    });
    exited.then(() => reject(new Error(`npm run dev ended:\n${output}`)));
  });
  async function stop() {
    if (npm.exitCode === null) process.kill(-npm.pid, 'SIGINT');
    await exited;
  }
  return { ready, stop };
}
