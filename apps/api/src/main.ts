import { Command } from 'commander';
import { backupCommand, backupsCommand, restoreCommand } from './commands/backup-commands';
import { doctorCommand } from './commands/doctor/doctor-command';
import { mailCommand } from './commands/mail-command';
import { migrateCommand } from './commands/migrate-command';
import { openApiCommand } from './commands/openapi-command';
import { releaseCommand } from './commands/release/release-command';
import { serveCommand } from './commands/serve-command';
import { userCommand } from './commands/user-command';

new Command('agent-panel')
  .description('The dashboard for UAE real-estate agents')
  .addCommand(serveCommand)
  .addCommand(migrateCommand)
  .addCommand(userCommand)
  .addCommand(mailCommand)
  .addCommand(backupCommand)
  .addCommand(backupsCommand)
  .addCommand(restoreCommand)
  .addCommand(doctorCommand)
  .addCommand(releaseCommand)
  .addCommand(openApiCommand)
  .parseAsync()
  .catch((error: Error) => {
    const cause = error.cause instanceof Error ? ` (${error.cause.message})` : '';
    console.error(`agent-panel: ${error.message || error.name}${cause}`);
    process.exit(1);
  });
