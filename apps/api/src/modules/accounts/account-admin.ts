import { foldForSearch } from '@agent-panel/domain/core';
import type { Account, AccountQuery } from '@agent-panel/validation/agents';
import type { Page } from '@agent-panel/validation/core';
import { hash } from '@node-rs/argon2';
import type { Updateable } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import { flag, type Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { announcement } from '../../platform/modules/announcement';
import { toPage } from '../../platform/search/read-page';
import type { AccountsTable } from './account-store';
import { endSessions, type EndCause } from './ended-sessions';
import { removeSecondFactor } from './second-factor';

/** A brokerage has few accounts, so they are searched here and need no folded columns. */
export async function searchAccounts(db: Db, query: AccountQuery): Promise<Page<Account>> {
  const { roleId, search, page, size } = query;
  const all = db
    .selectFrom('accounts')
    .select(['id', 'name', 'email', 'roleId', 'profilePicture', 'isActive', 'lastLoginDate'])
    .orderBy('id', 'desc');
  const rows = await (roleId ? all.where('roleId', '=', roleId) : all).execute();
  const term = foldForSearch(search ?? '');
  const matches = rows
    .filter(({ name, email }) => foldForSearch(`${name} ${email}`).includes(term))
    .map((row) => ({ ...row, isActive: row.isActive === 1 }));
  return toPage(matches.slice(page * size, (page + 1) * size), matches.length, query);
}

function changeAccount(
  db: Db,
  id: number,
  columns: Updateable<AccountsTable>,
  signOut: EndCause | null,
): Promise<void> {
  return atomically(db, async (trx) => {
    await trx
      .updateTable('accounts')
      .set(columns)
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirstOrThrow(() => notFound('Account'));
    if (signOut) await endSessions(trx, id, signOut);
  });
}

export const accountDeactivated = announcement<{ id: number; adminId: number }>();
export const accountReactivated = announcement<{ id: number }>();

export function setActive(db: Db, id: number, isActive: boolean, adminId: number): Promise<void> {
  return atomically(db, async (trx) => {
    await changeAccount(trx, id, { isActive: flag(isActive) }, isActive ? null : 'deactivated');
    if (isActive) await accountReactivated.announce(trx, { id });
    else await accountDeactivated.announce(trx, { id, adminId });
  });
}

/** It is also the way back for someone who has lost their second factor. */
export async function resetPassword(db: Db, id: number, password: string): Promise<void> {
  const columns = { passwordHash: await hash(password), loginAttempts: 0 };
  await atomically(db, async (trx) => {
    await changeAccount(trx, id, columns, 'password-reset');
    await removeSecondFactor(trx, id);
  });
}
