import path from 'node:path';
import { Command } from 'commander';
import { backUp, openShelf } from '../modules/backups';
import { LOST_KEY } from '../platform/database/secrets/lost-key';
import { readSettings } from '../platform/settings/settings';
import { restore } from './backup/restore';

export const backupCommand = new Command('backup')
  .description('copy the database, files and generated key into a new folder, while the site runs')
  .argument('<folder>', 'a folder that does not exist yet')
  .action(async (folder: string) => {
    const { rows, files } = await backUp(readSettings(process.env), path.resolve(folder));
    console.log(`Backed up ${rows} rows and ${files} files to ${folder}`);
  });

export const backupsCommand = new Command('backups')
  .description('list the scheduled backups, oldest first')
  .action(async () => {
    const shelf = await openShelf(readSettings(process.env));
    for (const name of await shelf.names()) console.log(shelf.placeOf(name));
  });

export const restoreCommand = new Command('restore')
  .description(
    'fill an empty site from a backup; given a DATA_DIR, it copies a SQLite site to PostgreSQL and a bucket',
  )
  .argument('<place>', "a backup, in a folder or at s3://…, or a SQLite site's data folder")
  .action(async (place: string) => {
    const { rows, files, lacksKey } = await restore(readSettings(process.env), place);
    console.log(`Restored ${rows} rows and ${files} files from ${place}`);
    if (lacksKey) console.log(`Warning: ${LOST_KEY}`);
  });
