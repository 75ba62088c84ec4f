import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { holdsListing, MONEY_LIMITS } from '@agent-panel/domain/deals';
import type { Db } from '../../../platform/database/tables';
import { notFound } from '../../../platform/http/http-error';
import { settlingDeal, wrongStage } from '../deal-store';
import type { StoredDeal } from '../deals-table';
import type { StoredInstalment } from './money-tables';

/** Holds the instalment's deal, for whoever records its money, and reads the instalment as it then is. */
export async function holdInstalment<Result>(
  db: Db,
  caller: Affiliated,
  id: number,
  change: (trx: Db, deal: StoredDeal, instalment: StoredInstalment) => Promise<Result>,
): Promise<Result> {
  const read = (from: Db): Promise<StoredInstalment> =>
    from
      .selectFrom('instalments')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('Deal'));
  return settlingDeal(db, caller, { id: (await read(db)).dealId }, async (trx, deal) =>
    change(trx, deal, await read(trx)),
  );
}

/** Before a new receipt or invoice. */
export async function requireCollectable(
  trx: Db,
  deal: StoredDeal,
  table: 'receipts' | 'invoices',
): Promise<void> {
  if (!holdsListing(deal.stage) && !deal.hasMoney)
    throw wrongStage('Money can be recorded once a deal is agreed or booked.');
  const { count } = await trx
    .selectFrom(table)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(
      'instalmentId',
      'in',
      trx.selectFrom('instalments').select('id').where('dealId', '=', deal.id),
    )
    .executeTakeFirstOrThrow();
  if (count >= MONEY_LIMITS.entries)
    throw wrongStage(
      phrase('A deal can have at most {{limit}} receipts, and as many invoices.', {
        limit: MONEY_LIMITS.entries,
      }),
    );
}
