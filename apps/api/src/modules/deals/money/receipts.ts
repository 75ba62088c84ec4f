import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { daysBetween, toDirhams, toFils } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { Receipt, TransferInput } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { badField, notFound } from '../../../platform/http/http-error';
import { auditDeal, requirePast, settlingDeal, writeDeal, wrongStage } from '../deal-store';
import { bookOfDeal, type StoredDeal } from '../deals-table';
import { holdInstalment, requireCollectable } from './hold-instalment';
import { instalmentsOf } from './instalment-store';
import type { StoredTransfer } from './money-tables';

/** A deal may be entered some time after its commission came. */
const EARLIEST_PAYMENT_DAYS = 180;

type StoredReceipt = StoredTransfer & { instalmentId: number };

export const presentReceipt = ({
  id,
  amountFils,
  paidOn,
  method,
  reference,
  voidedAt,
}: StoredTransfer): Receipt => ({
  ...{ id, paidOn, method, reference },
  number: `R-${String(id).padStart(6, '0')}`,
  amount: toDirhams(amountFils),
  isVoid: voidedAt !== null,
});

export const receiptsOf = (db: Db, dealIds: number[]): Promise<StoredReceipt[]> =>
  db
    .selectFrom('receipts')
    .selectAll()
    .where(
      'instalmentId',
      'in',
      db
        .selectFrom('instalments')
        .select('id')
        .where('dealId', 'in', [0, ...dealIds]),
    )
    .orderBy('id')
    .execute();

function requireLikelyDay({ createdAt, bookedOn }: StoredDeal, paidOn: string): void {
  requirePast('paidOn', paidOn);
  const entered = dubaiDate(new Date(createdAt));
  if (
    daysBetween(paidOn, bookedOn && bookedOn < entered ? bookedOn : entered) > EARLIEST_PAYMENT_DAYS
  )
    throw badField('paidOn', 'This is months before the deal was made. Check the year.');
}

/** Money that goes the other way is negative. It cannot be more than what is owed in its direction. */
export function signedAmount({ amount, isReturn }: TransferInput, owedFils: number): number {
  const sign = isReturn ? -1 : 1;
  const most = Math.max(sign * owedFils, 0);
  if (toFils(amount) > most)
    throw badField('amount', phrase('Only AED {{amount}} is owed.', { amount: toDirhams(most) }));
  return sign * toFils(amount);
}

async function addReceived(trx: Db, id: number, fils: number, day: string): Promise<number> {
  const { receivedFils } = await trx
    .updateTable('instalments')
    .set({ receivedFils: sql`"receivedFils" + ${fils}`, dueOn: sql`coalesce("dueOn", ${day})` })
    .where('id', '=', id)
    .returning('receivedFils')
    .executeTakeFirstOrThrow();
  return receivedFils;
}

async function insertReceipt(
  trx: Db,
  deal: StoredDeal,
  receipt: Pick<StoredReceipt, 'instalmentId' | 'amountFils' | 'paidOn'> & Partial<StoredReceipt>,
): Promise<void> {
  await trx
    .insertInto('receipts')
    .values({ ...receipt, bookId: bookOfDeal(deal), createdAt: new Date().toISOString() })
    .execute();
  await addReceived(trx, receipt.instalmentId, receipt.amountFils, receipt.paidOn);
}

/** Pay is taken back on the receipt's own day, as if it had never come. */
async function strikeOut(trx: Db, deal: StoredDeal, receipt: StoredReceipt): Promise<StoredDeal> {
  const struck = await trx
    .updateTable('receipts')
    .set({ voidedAt: new Date().toISOString() })
    .where('id', '=', receipt.id)
    .where('voidedAt', 'is', null)
    .returning('id')
    .executeTakeFirst();
  if (!struck) return deal;
  if ((await addReceived(trx, receipt.instalmentId, -receipt.amountFils, receipt.paidOn)) < 0)
    throw wrongStage('This money has been refunded. Void the refund first.');
  return writeDeal(trx, deal, {}, receipt.paidOn);
}

/** Returns the deal's id. */
export function addReceipt(
  db: Db,
  caller: Affiliated,
  instalmentId: number,
  input: TransferInput,
): Promise<number> {
  const { paidOn, method, reference } = input;
  return holdInstalment(db, caller, instalmentId, async (trx, deal, { owedFils }) => {
    await requireCollectable(trx, deal, 'receipts');
    requireLikelyDay(deal, paidOn);
    const amountFils = signedAmount(input, owedFils);
    await insertReceipt(trx, deal, { instalmentId, amountFils, paidOn, method, reference });
    await writeDeal(trx, deal, { isPlanned: 1 }, paidOn);
    await auditDeal(trx, caller, deal, 'money-recorded', { amount: toDirhams(amountFils) });
    return deal.id;
  });
}

/** For one that was typed wrongly, or a cheque that bounced. Returns the deal's id. */
export async function voidReceipt(db: Db, caller: Affiliated, id: number): Promise<number> {
  const receipt = await db
    .selectFrom('receipts')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Deal'));
  return holdInstalment(db, caller, receipt.instalmentId, async (trx, deal) => {
    if ((await strikeOut(trx, deal, receipt)) !== deal)
      await auditDeal(trx, caller, deal, 'money-voided', { amount: toDirhams(receipt.amountFils) });
    return deal.id;
  });
}

/** Records all that is still owed as received, by no stated method. Null takes back only such receipts. */
export function markPaid(
  db: Db,
  caller: Affiliated,
  id: number,
  paidOn: string | null,
): Promise<void> {
  return settlingDeal(db, caller, { id }, async (trx, before) => {
    if (before.stage !== 'won') throw wrongStage('Only a won deal has a commission to be paid.');
    if (paidOn === before.paidOn) return;
    if (paidOn !== null) requireLikelyDay(before, paidOn);
    let deal = before;
    const marks = (await receiptsOf(trx, [id])).filter(({ method }) => method === null);
    if (before.paidOn !== null) for (const mark of marks) deal = await strikeOut(trx, deal, mark);
    if (deal.paidOn !== null && deal.hasMoney)
      throw wrongStage('This fee was paid by receipts. Void the one that is wrong.');
    if (paidOn !== null)
      for (const { id: instalmentId, owedFils } of await instalmentsOf(trx, id))
        if (owedFils > 0)
          await insertReceipt(trx, deal, { instalmentId, amountFils: owedFils, paidOn });
    await writeDeal(trx, deal, { paidOn }, paidOn ?? undefined);
    await auditDeal(trx, caller, deal, paidOn ? 'deal-paid' : 'deal-unpaid');
  });
}
