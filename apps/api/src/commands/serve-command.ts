import path from 'node:path';
import { Command } from 'commander';
import type { FastifyInstance } from 'fastify';
import { createApp } from '../app';
import { DEMO_ACCOUNTS } from '../demo/demo-accounts';
import { seedDemo } from '../demo/seed-demo';
import { unlock } from '../platform/database/secrets/key-ring';
import { startJobWorker } from '../platform/jobs/job-worker';
import { publishBundledApps } from '../modules/releases';
import { lockFolder } from '../platform/database/folder-lock';
import { mailWarnings } from '../platform/mail/mail-settings';
import { LOST_KEY } from '../platform/database/secrets/lost-key';
import { readSettings } from '../platform/settings/settings';
import { withStorage } from '../platform/storage/open-storage';

/** The server is built into `api/`, beside the shell and the remotes. */
const BUILT_APPS = path.resolve(__dirname, '..');

function shutDown(app: FastifyInstance): void {
  // A connection that was busy at the signal would otherwise be kept alive after its last answer.
  setInterval(() => app.server.closeIdleConnections(), 100).unref();
  void app.close();
}

async function serve({ demo }: { demo?: boolean }): Promise<void> {
  const settings = readSettings(process.env, { demo });
  const release = settings.DATABASE_URL ? undefined : lockFolder(settings.DATA_DIR);
  const app = await createApp(settings, { shellFolder: path.join(BUILT_APPS, 'shell') });
  app.addHook('onClose', async () => release?.());
  const { demoPassword } = settings;
  // Without a request's time limits, since one instance waits here while another seeds.
  const isDemoSite = await withStorage(settings, async (storage) => {
    await unlock(storage);
    await publishBundledApps(app, BUILT_APPS, storage.db);
    return demoPassword !== null && seedDemo(storage, demoPassword);
  });

  for (const warning of mailWarnings(settings)) app.log.warn(warning);
  if (await app.hasLostKey()) app.log.warn(LOST_KEY);
  startJobWorker(app);

  const { PORT: port, HOST: host } = settings;
  const address = await app.listen({ port, host }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? new Error(`Port ${port} on ${host} is in use. Set PORT to another.`)
      : error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => shutDown(app));

  console.log(`\nAgent Panel is running at ${address}\n`);
  if (isDemoSite) {
    const password = settings.DEMO_PASSWORD ? 'your DEMO_PASSWORD' : demoPassword;
    console.log(`Demo accounts (password: ${password})`);
    for (const { email } of Object.values(DEMO_ACCOUNTS)) console.log(`  ${email}`);
  } else if (demo) {
    console.log('The database has accounts of its own, so no demo data was added.');
  }
}

export const serveCommand = new Command('serve')
  .description('serve the API, the shell and the remotes')
  .option('--demo', 'fill an empty database with demo accounts and listings')
  .action(serve);
