import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../setup/run.mjs';
import { startDevServers } from './dev-servers.mjs';

const SHOWN_OUTPUT = 6000;

/** A feature team's own copy of this workspace, from which it releases to a site. */
export function teamCheckout(folder) {
  // Nothing of this process's own Nx run may leak into the copy's.
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, NO_COLOR: '1' };
  const run = (program, args, options) =>
    execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', ...options });

  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: root,
  }).split('\0');
  for (const file of files.filter((name) => name && existsSync(path.join(root, name))))
    cpSync(path.join(root, file), path.join(folder, file));
  symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'));
  run('git', ['init', '--quiet', '--initial-branch=main']);
  run('git', ['add', '--all']);
  run('git', [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '--message=Start',
  ]);

  let devServers;
  return {
    folder,
    // Cypress starts a test again when it first visits another origin.
    develop: (options) => (devServers ??= startDevServers({ folder, env, ...options })).ready,
    close: async () => devServers?.stop(),
    /** With `restartsServer`, resolves to what `npm run dev` printed until the server ran again. */
    edit({ file, from, to, restartsServer }) {
      const text = readFileSync(path.join(folder, file), 'utf8');
      if (!text.includes(from)) throw new Error(`${file} does not contain ${from}`);
      // Swapped in whole. Written in place, the file is empty for a moment; a watcher that compiles it
      // then finds no component to refresh, and the next update has to reload the page.
      const draft = path.join(folder, '.git/edited');
      writeFileSync(draft, text.replace(from, to));
      renameSync(draft, path.join(folder, file));
      return restartsServer ? devServers.restarted() : null;
    },
    /** Returns what the command printed. */
    run(line, settings) {
      const options = { cwd: folder, env: { ...env, ...settings }, encoding: 'utf8' };
      const { status, stdout, stderr } = spawnSync(line, {
        ...options,
        shell: true,
        maxBuffer: 2 ** 26,
      });
      // Only the end: Node's test runner can hang on a failure that holds all of a long output.
      if (status !== 0)
        throw new Error(
          `${line} failed:\n${stdout.slice(-SHOWN_OUTPUT)}\n${stderr.slice(-SHOWN_OUTPUT)}`,
        );
      return stdout;
    },
  };
}
