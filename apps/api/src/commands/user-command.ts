import { randomBytes } from 'node:crypto';
import { ROLE, type RoleName } from '@agent-panel/domain';
import { newAccountInput } from '@agent-panel/validation';
import { Command, Option } from 'commander';
import { createAccount } from '../accounts/account-store';
import { readSettings } from '../settings';
import { withStorage } from '../storage/open-storage';

async function addUser(email: string, options: { name: string; role: RoleName }): Promise<void> {
  // Never an argument: those show in the process list and the shell's history.
  const givenPassword = process.env['NEW_PASSWORD'];
  const password = givenPassword ?? randomBytes(12).toString('base64url');
  const { data, error } = newAccountInput.safeParse({
    email,
    name: options.name,
    roleId: ROLE[options.role],
    password,
  });
  if (error) throw new Error(error.issues.map(({ message }) => message).join(' '));

  await withStorage(readSettings(process.env), ({ db }) => createAccount(db, data));
  console.log(
    `Added ${options.role} ${data.email}${givenPassword ? '' : ` with password ${password}`}`,
  );
}

export const userCommand = new Command('user').description('manage accounts');

userCommand
  .command('add <email>')
  .description('add an account; its password is NEW_PASSWORD, or a generated one that is printed')
  .requiredOption('--name <name>', 'the name that others see')
  .addOption(
    new Option('--role <role>', 'what the account does')
      .choices(Object.keys(ROLE))
      .default('agent'),
  )
  .action(addUser);
