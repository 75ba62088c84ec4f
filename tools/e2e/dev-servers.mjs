import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Webpack's own servers say "is running at:". */
const STARTED = 'is running at http';

/** Runs `npm run dev`, and resolves once the server runs and the shell and the remote have compiled. */
export function startDevServers({ folder, env, remote, port }) {
  const npm = spawn('npm', ['run', 'dev', '--', remote], {
    cwd: folder,
    env: { ...env, PORT: String(port), TILE_URL: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  // npm exits before Nx has ended the watchers. Its output closes after.
  const exited = once(npm, 'close');

  /** Resolves to what is printed from now on, once that has all these texts. */
  const printed = (...signs) =>
    new Promise((resolve, reject) => {
      let output = '';
      npm.stdout.on('data', (text) => {
        output += text;
        if (signs.every((sign) => output.includes(sign))) resolve(output);
      });
      exited.then(() => reject(new Error(`npm run dev ended:\n${output}`)));
    });
  const ready = printed(STARTED, 'shell: webpack compiled', `${remote}: webpack compiled`);

  async function stop() {
    if (npm.exitCode === null) process.kill(-npm.pid, 'SIGINT');
    await exited;
  }
  return { ready, restarted: () => printed(STARTED), stop };
}
