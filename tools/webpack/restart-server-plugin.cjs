const { spawn } = require('node:child_process');
const { once } = require('node:events');
const path = require('node:path');

const root = path.resolve(__dirname, '../..');

/** For `npm run dev`: runs the demo on each build of the server that compiles. */
exports.RestartServerPlugin = class {
  constructor(address) {
    this.address = new URL(address);
  }

  async stop() {
    const { server } = this;
    if (!server || server.exitCode !== null || server.signalCode !== null) return;
    server.kill('SIGKILL');
    await once(server, 'exit');
  }

  async restart(program) {
    await this.stop();
    const { prepareDevData } = await import('../setup/dev-data.mjs');
    const { hostname: HOST, port: PORT } = this.address;
    this.server = spawn(process.execPath, [program, 'serve', '--demo'], {
      cwd: root,
      stdio: 'inherit',
      env: { LOG_LEVEL: 'warn', ...process.env, HOST, PORT, DATA_DIR: prepareDevData() },
    });
  }

  apply(compiler) {
    process.on('exit', () => this.server?.kill());
    compiler.hooks.done.tapPromise('restart-server', async (stats) => {
      // The watcher also fires for files that were only touched.
      const isNew = stats.hash !== this.hash;
      this.hash = stats.hash;
      // Left running, it would answer with the code from before the mistake.
      if (stats.hasErrors()) await this.stop();
      else if (isNew) await this.restart(path.join(compiler.outputPath, 'main.js'));
    });
  }
};
