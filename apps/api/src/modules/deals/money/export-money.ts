import { toDirhams } from '@agent-panel/domain/deals';
import type { MoneyExport } from '@agent-panel/validation/deals';
import type { Period } from '@agent-panel/validation/firms';
import { csvLines, writeCsv } from '@agent-panel/validation/import';
import type { Db } from '../../../platform/database/tables';
import { readInBatches } from '../../../platform/http/stream-rows';
import { listPayees, payLines } from './agents-pay';
import { presentInvoice } from './invoices';
import { describeInstalments } from './payers';
import { presentReceipt } from './receipts';

const BATCH_ROWS = 200;

type Cells = (string | number | null | undefined)[];
type Rows = (db: Db, bookId: number, period: Period) => AsyncGenerator<Cells[]>;

const aed = (amount: number): string => amount.toFixed(2);

/** A credit note is negative, so that each column adds up. */
const invoices: Rows = async function* (db, bookId, { from, to }) {
  const all = db
    .selectFrom('invoices')
    .selectAll()
    .where('bookId', '=', bookId)
    .where((eb) => eb.between('issuedOn', from, to))
    .orderBy('id')
    .limit(BATCH_ROWS);
  const next = async (last?: { id: number }) =>
    (await all.where('id', '>', last?.id ?? 0).execute()).map(presentInvoice);
  for await (const batch of readInBatches(next))
    yield batch.map((each) => [
      ...[
        each.issuedOn,
        each.kind,
        each.number,
        each.corrects?.number,
        each.recipient?.name,
        each.recipient?.trn,
      ],
      ...[each.dealId, each.description, each.suppliedOn, each.dueOn, each.vatPercent],
      ...[each.net, each.vat, each.gross].map((amount) => aed(each.corrects ? -amount : amount)),
    ]);
};

const receipts: Rows = async function* (db, bookId, { from, to }) {
  const all = db
    .selectFrom('receipts')
    .innerJoin('instalments', 'instalments.id', 'instalmentId')
    .selectAll('receipts')
    .select(['dealId', 'payer'])
    .where('bookId', '=', bookId)
    .where((eb) => eb.between('paidOn', from, to))
    .where('voidedAt', 'is', null)
    .orderBy('paidOn')
    .orderBy('receipts.id')
    .limit(BATCH_ROWS);
  const next = (last?: { id: number; paidOn: string }) =>
    all
      .where((eb) =>
        eb(eb.refTuple('paidOn', 'receipts.id'), '>', eb.tuple(last?.paidOn ?? '', last?.id ?? 0)),
      )
      .execute();
  for await (const batch of readInBatches(next))
    yield (await describeInstalments(db, batch)).map((each) => [
      ...[
        each.paidOn,
        each.amountFils > 0 ? 'receipt' : 'refund',
        presentReceipt(each).number,
        each.invoiceNumber,
      ],
      ...[each.payerName, each.payer, each.dealId, each.listingName, each.method, each.reference],
      aed(toDirhams(each.amountFils)),
    ]);
};

const pay: Rows = async function* (db, bookId, period) {
  for (const { id: memberId, name } of await listPayees(db, bookId))
    yield (await payLines(db, { bookId, memberId }, period)).map((line) => [
      ...[line.day, line.kind, name, line.listingName, line.method, line.reference],
      aed(line.amount),
    ]);
};

const EXPORTS: Record<MoneyExport, [header: string, rows: Rows]> = {
  invoices: [
    'date,type,number,corrects,payer,payerTrn,dealId,description,suppliedOn,dueOn,vatPercent,netAed,vatAed,grossAed',
    invoices,
  ],
  receipts: [
    'date,type,number,invoiceNumber,payer,payerRole,dealId,property,method,reference,amountAed',
    receipts,
  ],
  pay: ['date,type,agent,property,method,reference,amountAed', pay],
};

export async function* exportMoney(
  db: Db,
  bookId: number,
  what: MoneyExport,
  period: Period,
): AsyncGenerator<string> {
  const [header, rows] = EXPORTS[what];
  yield writeCsv([header.split(',')]);
  for await (const batch of rows(db, bookId, period))
    if (batch.length > 0)
      yield csvLines(batch.map((cells) => cells.map((cell) => String(cell ?? ''))));
}
