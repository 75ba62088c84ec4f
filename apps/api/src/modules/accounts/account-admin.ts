import { foldForSearch } from '@agent-panel/domain/core';
import type { Account, AccountQuery } from '@agent-panel/validation/agents';
import type { Page } from '@agent-panel/validation/core';
import { hash } from '@node-rs/argon2';
import { atomically } from '../../platform/database/atomically';
import { flag, type Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { announcement } from '../../platform/modules/announcement';
import { toPage } from '../../platform/search/read-page';
import { setPassword } from './account-store';
import { endSessions } from './ended-sessions';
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

export const accountDeactivated = announcement<{ id: number; adminId: number }>();
export const accountReactivated = announcement<{ id: number }>();

export function setActive(db: Db, id: number, isActive: boolean, adminId: number): Promise<void> {
  return atomically(db, async (trx) => {
    await trx
      .updateTable('accounts')
      .set({ isActive: flag(isActive) })
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirstOrThrow(() => notFound('Account'));
    if (isActive) return accountReactivated.announce(trx, { id });
    await endSessions(trx, id, 'deactivated');
    await accountDeactivated.announce(trx, { id, adminId });
  });
}

/** It is also the way back for someone who has lost their second factor. */
export async function resetPassword(db: Db, id: number, password: string): Promise<void> {
  const passwordHash = await hash(password);
  await atomically(db, async (trx) => {
    await setPassword(trx, id, passwordHash);
    await endSessions(trx, id, 'password-reset');
    await removeSecondFactor(trx, id);
  });
}
