import { can, firmOf, type Affiliated } from '@agent-panel/domain/core';
import { usualDefaults, type CommissionDefaults } from '@agent-panel/domain/deals';
import type { Defaults } from '@agent-panel/validation/deals';
import type { Db } from '../../platform/database/tables';
import { audit } from '../firms';

/** A firm's, or those of an agent while they are in none. Without a row, the usual ones hold. */
export interface CommissionDefaultsTable extends CommissionDefaults {
  accountId: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    commissionDefaults: CommissionDefaultsTable;
  }
}

export async function defaultsOf(
  db: Db,
  { id, firmId }: { id: number; firmId: number | null },
): Promise<CommissionDefaults> {
  const stored = await db
    .selectFrom('commissionDefaults')
    .select(['salePercent', 'rentPercent', 'minimumRentFee', 'vatPercent', 'agentPercent'])
    .where('accountId', '=', firmId ?? id)
    .executeTakeFirst();
  return stored ?? usualDefaults(firmId !== null);
}

export async function readDefaults(db: Db, caller: Affiliated): Promise<Defaults> {
  const firmId = firmOf(caller);
  const canChange = can(caller, 'set-commission');
  return { ...(await defaultsOf(db, { id: caller.id, firmId })), canChange };
}

/** Deals that exist keep their terms. */
export async function saveDefaults(
  trx: Db,
  caller: Affiliated,
  defaults: CommissionDefaults,
): Promise<void> {
  const firmId = firmOf(caller);
  await trx
    .insertInto('commissionDefaults')
    .values({ ...defaults, accountId: firmId ?? caller.id })
    .onConflict((conflict) => conflict.column('accountId').doUpdateSet(defaults))
    .execute();
  if (firmId !== null)
    await audit(trx, firmId, { kind: 'settings-changed', actorId: caller.id, what: 'commission' });
}
