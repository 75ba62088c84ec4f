import type { Affiliated } from '@agent-panel/domain/core';
import type { Nullable, SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/database/tables';

type Joined = 'memberships' | 'firms';

type WithOptionalFirm = {
  [Name in keyof Tables]: Name extends Joined ? Nullable<Tables[Name]> : Tables[Name];
};

/** Accounts with their place in a firm, which is all that the policy asks of them. It joins `memberships` and `firms`. */
export const accountsWithPlace = (
  db: Db,
): SelectQueryBuilder<WithOptionalFirm, 'accounts' | Joined, Required<Affiliated>> =>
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
      'firms.keepsExports',
    ]);
