import { Command } from 'commander';
import { migrate } from '../platform/storage/open-database';
import { lastMigration } from '../platform/database/schema-version';
import { readSettings } from '../platform/settings/settings';
import { withStorage } from '../platform/storage/open-storage';

export const migrateCommand = new Command('migrate')
  .description(
    'bring the database up to this version, as `serve` does; older servers then cannot start',
  )
  .action(() =>
    withStorage(readSettings(process.env), async ({ db, settings }) => {
      const before = await lastMigration(db);
      await migrate(db, settings);
      const after = await lastMigration(db);
      console.log(
        before === after
          ? `Already at ${after}`
          : `Migrated from ${before ?? 'nothing'} to ${after}`,
      );
    }),
  );
