import type { Affiliated } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { HttpError, notFound } from '../../platform/http/http-error';
import { dealSeenBy } from './deal-queries';
import { commissionColumns, type StoredDeal } from './deals-table';

/** Reads a deal and holds its row. `version` is the one that the caller saw, if they said. */
export function changingDeal(
  db: Db,
  caller: Affiliated,
  { id, version }: { id: number; version?: number },
  change: (trx: Db, deal: StoredDeal) => Promise<unknown>,
): Promise<void> {
  return atomically(db, async (trx) => {
    const deal = await trx
      .updateTable('deals')
      .set({ version: sql.ref('version') })
      .where('id', '=', id)
      .where(dealSeenBy(caller))
      .returningAll()
      .executeTakeFirstOrThrow(() => notFound('Deal'));
    if (version !== undefined && version !== deal.version)
      throw new HttpError(
        409,
        'This deal has changed since you opened it. Look at it again first.',
      ).withCode('stale-version');
    await change(trx, deal);
  });
}

/** The commission follows the terms. What is undefined stays. */
export function writeDeal(
  trx: Db,
  deal: StoredDeal,
  change: Partial<StoredDeal>,
): Promise<StoredDeal> {
  const given: Partial<StoredDeal> = Object.fromEntries(
    Object.entries(change).filter(([, value]) => value !== undefined),
  );
  return trx
    .updateTable('deals')
    .set({
      ...given,
      ...commissionColumns({ ...deal, ...given }),
      version: deal.version + 1,
      updatedAt: new Date().toISOString(),
    })
    .where('id', '=', deal.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const wrongStage = (message: string): HttpError =>
  new HttpError(409, message).withCode('wrong-state');

export function requireUnpaid({ paidOn }: StoredDeal): void {
  if (paidOn !== null) throw wrongStage('This commission has been paid. Mark it as unpaid first.');
}
