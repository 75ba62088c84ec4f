import type { Db } from '../../platform/database/tables';

/** Accounts with their place in a firm, which is all that the policy asks of them. It joins `memberships` and `firms`. */
export const accountsWithPlace = (db: Db) =>
  db
    .selectFrom('accounts')
    .leftJoin('memberships', 'memberships.accountId', 'accounts.id')
    .leftJoin('firms', (join) =>
      join.on((eb) => eb('firms.id', '=', eb.fn.coalesce('memberships.firmId', 'accounts.id'))),
    )
    .select([
      'accounts.id',
      'accounts.roleId',
      'memberships.firmId',
      'memberships.role as firmRole',
      'firms.approvesOwn',
    ]);
