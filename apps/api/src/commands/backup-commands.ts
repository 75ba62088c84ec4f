import path from 'node:path';
import { Command } from 'commander';
import { LOST_KEY } from '../platform/database/secrets/lost-key';
import { backUp, restore } from './backup/backups';
import { readSettings } from '../platform/settings/settings';

export const backupCommand = new Command('backup')
  .description('copy the database, files and generated key into a new folder, while the site runs')
  .argument('<folder>', 'a folder that does not exist yet')
  .action(async (folder: string) => {
    const { rows, files } = await backUp(readSettings(process.env), path.resolve(folder));
    console.log(`Backed up ${rows} rows and ${files} files to ${folder}`);
  });

export const restoreCommand = new Command('restore')
  .description(
    'fill an empty site from a backup; given a DATA_DIR, it copies a SQLite site to PostgreSQL and a bucket',
  )
  .argument('<folder>', "a backup, or a SQLite site's data folder")
  .action(async (folder: string) => {
    const { rows, files, lacksKey } = await restore(
      readSettings(process.env),
      path.resolve(folder),
    );
    console.log(`Restored ${rows} rows and ${files} files from ${folder}`);
    if (lacksKey) console.log(`Warning: ${LOST_KEY}`);
  });
