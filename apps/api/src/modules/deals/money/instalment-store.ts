import { percentOf } from '@agent-panel/domain/deals';
import type { Db } from '../../../platform/database/tables';
import type { StoredInstalment } from './money-tables';

export const instalmentsOf = (db: Db, dealId: number): Promise<StoredInstalment[]> =>
  db.selectFrom('instalments').selectAll().where('dealId', '=', dealId).orderBy('id').execute();

/** Call `writeDeal` after it, which works out what follows. */
export async function writeInstalment(
  trx: Db,
  id: number,
  change: Partial<StoredInstalment>,
): Promise<void> {
  await trx.updateTable('instalments').set(change).where('id', '=', id).execute();
}

export const isUntouched = ({ invoicedFils, receivedFils }: StoredInstalment): boolean =>
  invoicedFils === 0 && receivedFils === 0;

/** Only a credit note can change its amount now. */
export const isFixed = ({ invoicedFils, waivedFils, cancelledFils }: StoredInstalment): boolean =>
  invoicedFils + waivedFils + cancelledFils > 0;

/** What was invoiced keeps the VAT that its invoices state. */
export function figuresOf(
  instalment: StoredInstalment,
  vatPercent: number,
): Pick<StoredInstalment, 'isTaxed' | 'netFils' | 'vatFils' | 'owedFils'> {
  const { isTaxed, amountFils, waivedFils, cancelledFils, invoicedFils, invoicedVatFils } =
    instalment;
  const netFils = amountFils - waivedFils - cancelledFils;
  const vatFils = invoicedVatFils + (isTaxed ? percentOf(netFils - invoicedFils, vatPercent) : 0);
  return { isTaxed, netFils, vatFils, owedFils: netFils + vatFils - instalment.receivedFils };
}
