import type { Invoice, Receipt } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { readInBatches } from '../../../platform/http/stream-rows';
import type { Condition } from '../../../platform/search/filter-to-sql';
import { presentInvoice } from './invoices';
import { presentReceipt } from './receipts';

const BATCH_ROWS = 500;

/** Some people, and the deals in which they are the client or the owner. */
interface Payers {
  ids: number[];
  deals: Condition;
}

function theirPapers({ ids, deals }: Payers): Record<'invoices' | 'receipts', Condition> {
  const people = sql.join([0, ...ids]);
  const leads = sql`(select id from inquiries where "personId" in (${people}))`;
  return {
    invoices: sql`("inquiryId" in ${leads} or "personId" in (${people}))`,
    receipts: sql`"instalmentId" in (select instalments.id from instalments join deals on deals.id = "dealId"
      where ${deals} and payer = case when "inquiryId" in ${leads} then 'client' else 'owner' end)`,
  };
}

/** The invoices that were made out to them, and the receipts for what they paid. */
export async function papersOfPayers(
  db: Db,
  payers: Payers,
): Promise<{ invoices: Invoice[]; receipts: Receipt[] }> {
  const { invoices, receipts } = theirPapers(payers);
  return {
    invoices: (
      await db.selectFrom('invoices').selectAll().where(invoices).orderBy('id').execute()
    ).map(presentInvoice),
    receipts: (
      await db.selectFrom('receipts').selectAll().where(receipts).orderBy('id').execute()
    ).map(presentReceipt),
  };
}

/** Call it once the papers are in a locked file. Their numbers and figures stay. */
export async function forgetPayers(trx: Db, payers: Payers): Promise<void> {
  const { invoices, receipts } = theirPapers(payers);
  await trx
    .updateTable('invoices')
    .set({ recipient: null, reason: null })
    .where(invoices)
    .execute();
  await trx.updateTable('receipts').set({ reference: null }).where(receipts).execute();
}

/** For a firm's export: its money's tables as they are stored, in fils. */
export function moneyOfFirm(db: Db, firmId: number): Record<string, AsyncGenerator<object[]>> {
  const inBook: Condition = sql`"bookId" = ${firmId}`;
  const ofDeals: Condition = sql`exists (select 1 from deals where deals.id = "dealId" and "agencyId" = ${firmId})`;
  function rows(
    table: 'instalments' | 'receipts' | 'invoices' | 'earnings' | 'payouts',
    which = inBook,
  ) {
    const all = db.selectFrom(table).selectAll().where(which).orderBy('id').limit(BATCH_ROWS);
    return readInBatches<{ id: number }>((last) => all.where('id', '>', last?.id ?? 0).execute());
  }
  const shares = db
    .selectFrom('dealShares')
    .selectAll()
    .where(ofDeals)
    .orderBy('dealId')
    .orderBy('memberId')
    .limit(BATCH_ROWS);
  return {
    shares: readInBatches<{ dealId: number; memberId: number }>((last) =>
      shares
        .where((eb) =>
          eb(
            eb.refTuple('dealId', 'memberId'),
            '>',
            eb.tuple(last?.dealId ?? 0, last?.memberId ?? 0),
          ),
        )
        .execute(),
    ),
    instalments: rows('instalments', ofDeals),
    receipts: rows('receipts'),
    invoices: rows('invoices'),
    earnings: rows('earnings'),
    payouts: rows('payouts'),
  };
}
