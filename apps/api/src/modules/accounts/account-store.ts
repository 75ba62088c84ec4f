import { phrase, type RoleId } from '@agent-panel/domain/core';
import type { NewAccountInput, SignInInput } from '@agent-panel/validation/core';
import type { ThemePreference } from '@agent-panel/validation/agents';
import { hash, verify } from '@node-rs/argon2';
import type { Generated, Updateable } from 'kysely';
import type { Db, Flag } from '../../platform/database/tables';
import { badField, fieldConflict, notFound } from '../../platform/http/http-error';
import { defineLink } from '../../platform/links/secret-links';

/** An account's id is also its agent, agency or developer id, as its role has it. */
export interface AccountsTable {
  id: Generated<number>;
  email: string;
  passwordHash: string;
  roleId: RoleId;
  name: string;
  profilePicture: string | null;
  themePreference: Generated<ThemePreference>;
  isActive: Generated<Flag>;
  lastLoginDate: string | null;
  /** Wrong passwords since the last sign-in. */
  loginAttempts: Generated<number>;
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    accounts: AccountsTable;
  }
}

export async function createAccount(
  db: Db,
  { password, ...account }: NewAccountInput,
): Promise<number> {
  const created = await db
    .insertInto('accounts')
    .values({ ...account, passwordHash: await hash(password), createdAt: new Date().toISOString() })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!created)
    throw fieldConflict(
      'email',
      phrase('An account for {{email}} already exists.', { email: account.email }),
    );
  return created.id;
}

export function findAccount(
  db: Db,
  email: string,
): Promise<{ id: number; passwordHash: string } | undefined> {
  return db
    .selectFrom('accounts')
    .select(['id', 'passwordHash'])
    .where('email', '=', email)
    .executeTakeFirst();
}

/** The id of the account that these credentials open, or null. */
export async function checkPassword(
  db: Db,
  { email, password }: SignInInput,
): Promise<number | null> {
  const account = await findAccount(db, email);
  if (!account) {
    // The same work as a wrong password, so that the delay does not tell who has an account.
    await hash(password);
    return null;
  }
  if (await verify(account.passwordHash, password)) return account.id;
  await db
    .updateTable('accounts')
    .set((eb) => ({ loginAttempts: eb('loginAttempts', '+', 1) }))
    .where('id', '=', account.id)
    .execute();
  return null;
}

type AccountDetails = Pick<
  Updateable<AccountsTable>,
  'name' | 'profilePicture' | 'themePreference'
>;

/** What other modules may change of an account. Until the transaction ends, its row is locked. */
export async function updateAccount(trx: Db, id: number, details: AccountDetails): Promise<void> {
  if (Object.values(details).every((value) => value === undefined)) return;
  await trx.updateTable('accounts').set(details).where('id', '=', id).execute();
}

/** Until the transaction ends. */
export async function lockAccount(trx: Db, id: number): Promise<void> {
  await trx
    .updateTable('accounts')
    .set((eb) => ({ isActive: eb.ref('isActive') }))
    .where('id', '=', id)
    .execute();
}

/** So that an unattended screen is not enough to change how the account signs in. Returns its email. */
export async function requirePassword(
  db: Db,
  id: number,
  password: string,
  field = 'password',
): Promise<string> {
  const { passwordHash, email } = await db
    .selectFrom('accounts')
    .select(['passwordHash', 'email'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!(await verify(passwordHash, password)))
    throw badField(field, 'This is not your current password.');
  return email;
}

export const resetLink = defineLink('reset');

/** A link to replace the old password ends with it. */
export async function setPassword(trx: Db, id: number, passwordHash: string): Promise<void> {
  await trx
    .updateTable('accounts')
    .set({ passwordHash, loginAttempts: 0 })
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Account'));
  await resetLink.end(trx, [id]);
}
