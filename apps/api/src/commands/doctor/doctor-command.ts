import { Command } from 'commander';
import { readSettings } from '../../platform/settings/settings';
import { examine } from './examine';

export const doctorCommand = new Command('doctor')
  .description('check the address, proxy, mail, key, disk and last backup, and say what to do')
  .action(async () => {
    for (const [name, { level, text }] of Object.entries(
      await examine(readSettings(process.env)),
    )) {
      console.log(`${level.padEnd(5)} ${name.padEnd(8)} ${text}`);
      if (level === 'FAIL') process.exitCode = 1;
    }
  });
