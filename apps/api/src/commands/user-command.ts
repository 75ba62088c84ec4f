import { randomBytes } from 'node:crypto';
import { ROLE, type RoleName } from '@agent-panel/domain/core';
import { newAccountInput } from '@agent-panel/validation/core';
import { Command, Option } from 'commander';
import { resetPassword, createAccount, findAccount } from '../modules/accounts';
import { migrate } from '../platform/storage/open-database';
import { lastMigration, requireCurrentSchema } from '../platform/database/schema-version';
import { readSettings } from '../platform/settings/settings';
import { withStorage } from '../platform/storage/open-storage';
import { checked } from './checked';

/** Never an argument: those show in the process list and the shell's history. */
function choosePassword(): { password: string; mention: string } {
  const given = process.env['NEW_PASSWORD'];
  const password = given ?? randomBytes(12).toString('base64url');
  return { password, mention: given ? '' : ` with password ${password}` };
}

async function addUser(email: string, options: { name: string; role: RoleName }): Promise<void> {
  const { password, mention } = choosePassword();
  const { name, role } = options;
  const account = checked(newAccountInput, { email, name, roleId: ROLE[role], password });
  await withStorage(readSettings(process.env), async ({ db, settings }) => {
    // A new site's first admin is added before any server has run.
    if (!(await lastMigration(db))) await migrate(db, settings);
    await requireCurrentSchema(db);
    await createAccount(db, account);
  });
  console.log(`Added ${role} ${account.email}${mention}`);
}

async function resetUser(typedEmail: string): Promise<void> {
  const { password, mention } = choosePassword();
  const credentials = newAccountInput.pick({ email: true, password: true });
  const { email } = checked(credentials, { email: typedEmail, password });
  await withStorage(readSettings(process.env), async ({ db }) => {
    await requireCurrentSchema(db);
    const account = await findAccount(db, email);
    if (!account) throw new Error(`No account signs in as ${email}.`);
    await resetPassword(db, account.id, password);
  });
  console.log(`Reset ${email}${mention}`);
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

userCommand
  .command('reset-password <email>')
  .description(
    'set a password as `add` does, end the sign-ins, turn two-step sign-in off and lift the sign-in lock',
  )
  .action(resetUser);
