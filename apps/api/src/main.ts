import { Command } from 'commander';
import { serveCommand } from './commands/serve-command';
import { userCommand } from './commands/user-command';

new Command('agent-panel')
  .description('The dashboard for UAE real-estate agents')
  .addCommand(serveCommand)
  .addCommand(userCommand)
  .parseAsync()
  .catch((error: Error) => {
    console.error(`agent-panel: ${error.message}`);
    process.exit(1);
  });
