import { bookOf, firmOf, type Affiliated } from '@agent-panel/domain/core';
import type { Billing } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import { flag, type Db } from '../../../platform/database/tables';
import { audit, nameOf } from '../../firms';
import { figuresOf } from './instalment-store';

/** Until they are given, an invoice has the account's name and no VAT. */
export async function billingOf(db: Db, bookId: number): Promise<Billing> {
  const stored = await db
    .selectFrom('billingDetails')
    .select(['name', 'address', 'trn', 'bankDetails'])
    .where('bookId', '=', bookId)
    .executeTakeFirst();
  return stored ?? { name: await nameOf(db, bookId), address: null, trn: null, bankDetails: null };
}

/** Instalments with nothing invoiced or received gain or lose their VAT with the TRN. */
export async function saveBilling(trx: Db, caller: Affiliated, billing: Billing): Promise<void> {
  const bookId = bookOf(caller);
  await trx
    .insertInto('billingDetails')
    .values({ ...billing, bookId })
    .onConflict((conflict) => conflict.column('bookId').doUpdateSet(billing))
    .execute();
  if (firmOf(caller) !== null)
    await audit(trx, bookId, { kind: 'settings-changed', actorId: caller.id, what: 'billing' });

  const isTaxed = flag(billing.trn !== null);
  const untouched = sql<boolean>`"invoicedFils" = 0 and instalments."receivedFils" = 0`;
  const affected = await trx
    .selectFrom('instalments')
    .innerJoin('deals', 'deals.id', 'dealId')
    .selectAll('instalments')
    .select('vatPercent')
    .where(sql`coalesce("agencyId", "agentId")`, '=', bookId)
    .where('stage', '!=', 'lost')
    .where('isTaxed', '!=', isTaxed)
    .where(untouched)
    // As a deal's own changes take them, so that the two never wait for each other.
    .orderBy('instalments.id')
    .execute();
  for (const instalment of affected)
    await trx
      .updateTable('instalments')
      .set(figuresOf({ ...instalment, isTaxed }, instalment.vatPercent))
      .where((eb) => eb.and({ id: instalment.id, netFils: instalment.netFils }))
      .where(untouched)
      .execute();
}
