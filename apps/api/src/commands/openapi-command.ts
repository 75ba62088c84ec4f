import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Command } from 'commander';
import { createApp } from '../app';
import { readSettings } from '../platform/settings/settings';

/** Routes need a database to be registered, so a scratch one stands in and no site is touched. */
async function printDocument(): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), 'agent-panel-openapi-'));
  try {
    const settings = readSettings({ DATA_DIR: folder, LOG_LEVEL: 'silent' });
    const app = await createApp(settings, { shellFolder: folder });
    await app.ready();
    console.log(JSON.stringify(app.swagger(), null, 2));
    await app.close();
  } finally {
    await rm(folder, { recursive: true });
  }
}

export const openApiCommand = new Command('openapi')
  .description("print the API's OpenAPI document, without starting a server")
  .action(printDocument);
