import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { percentOf, toDirhams, toFils, total, type DealKind } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { CreditNoteInput, Invoice, InvoiceInput } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import { flag, type Db } from '../../../platform/database/tables';
import { badField, notFound } from '../../../platform/http/http-error';
import { auditDeal, writeDeal, wrongStage } from '../deal-store';
import { bookOfDeal, type StoredDeal } from '../deals-table';
import { billingOf } from './billing-details';
import { holdInstalment, requireCollectable } from './hold-instalment';
import { writeInstalment } from './instalment-store';
import type { InvoiceContent, StoredInvoice } from './money-tables';
import { findPayer } from './payers';

const PREFIXES: Record<Invoice['kind'], string> = { invoice: 'INV', 'credit-note': 'CN' };

const SUPPLIES: Record<DealKind, string> = {
  resale: 'sale',
  'off-plan': 'off-plan sale',
  lease: 'lease',
};

const contentOf = ({ content }: StoredInvoice): InvoiceContent => JSON.parse(content);

export function presentInvoice(row: StoredInvoice): Invoice {
  const { id, kind, number, dealId, instalmentId, issuedOn, reason, netFils, vatFils } = row;
  return {
    ...{ id, kind, number, dealId, instalmentId, issuedOn, reason },
    ...contentOf(row),
    recipient: JSON.parse(row.recipient ?? 'null'),
    net: toDirhams(netFils),
    vat: toDirhams(vatFils),
    gross: toDirhams(netFils + vatFils),
  };
}

export const invoicesOf = (db: Db, dealIds: number[]): Promise<StoredInvoice[]> =>
  db
    .selectFrom('invoices')
    .selectAll()
    .where('dealId', 'in', [0, ...dealIds])
    .orderBy('id')
    .execute();

/**
 * The counter's row is held until the transaction ends, on any instance, and a failure takes its number
 * back with it. So numbers have no gap or repeat, and their days run in the same order.
 */
async function issue(
  trx: Db,
  caller: Affiliated,
  deal: StoredDeal,
  paper: Omit<StoredInvoice, 'id' | 'bookId' | 'dealId' | 'number' | 'issuedOn'>,
): Promise<number> {
  const [bookId, { kind, netFils, vatFils }] = [bookOfDeal(deal), paper];
  const { last } = await trx
    .insertInto('invoiceCounters')
    .values({ bookId, kind, last: 1 })
    .onConflict((conflict) =>
      conflict.columns(['bookId', 'kind']).doUpdateSet({ last: sql`"invoiceCounters".last + 1` }),
    )
    .returning('last')
    .executeTakeFirstOrThrow();
  const number = `${PREFIXES[kind]}-${String(last).padStart(6, '0')}`;
  const { id } = await trx
    .insertInto('invoices')
    .values({ ...paper, bookId, dealId: deal.id, number, issuedOn: dubaiDate(new Date()) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const sign = kind === 'invoice' ? 1 : -1;
  await trx
    .updateTable('instalments')
    .set({
      invoicedFils: sql`"invoicedFils" + ${sign * netFils}`,
      invoicedVatFils: sql`"invoicedVatFils" + ${sign * vatFils}`,
    })
    .where('id', '=', paper.instalmentId)
    .execute();
  await auditDeal(trx, caller, deal, 'invoice-issued', {
    what: number,
    amount: toDirhams(sign * (netFils + vatFils)),
  });
  return id;
}

/** For as much of an instalment as no invoice stands for. Returns its id. */
export function issueInvoice(
  db: Db,
  caller: Affiliated,
  instalmentId: number,
  input: InvoiceInput,
): Promise<number> {
  return holdInstalment(db, caller, instalmentId, async (trx, deal, instalment) => {
    await requireCollectable(trx, deal, 'invoices');
    const netFils = instalment.netFils - instalment.invoicedFils;
    if (netFils === 0) throw wrongStage('Nothing of this instalment is left to invoice.');
    const supplier = await billingOf(trx, bookOfDeal(deal));
    const isTaxed = flag(supplier.trn !== null);
    if (!isTaxed && instalment.vatFils > 0 && instalment.receivedFils > instalment.netFils)
      throw wrongStage(
        'VAT was received on this instalment. Add your TRN under Invoice Details first.',
      );
    const { name, ...person } = await findPayer(trx, deal, instalment.payer);
    const recipient = input.recipient ?? (name && { name, address: null, trn: null });
    if (!recipient) throw badField('recipient.name', 'Say whom the invoice is for.');

    const today = dubaiDate(new Date());
    const dueOn = instalment.dueOn ?? today;
    const supply = `Commission on the ${SUPPLIES[deal.kind]} of ${deal.listingName}`;
    const content: InvoiceContent = {
      supplier,
      suppliedOn: input.suppliedOn ?? today,
      // A late instalment keeps its age, but no invoice is due before it is issued.
      dueOn: dueOn < today ? today : dueOn,
      description:
        input.description ?? (instalment.label ? `${supply}: ${instalment.label}` : supply),
      vatPercent: isTaxed ? deal.vatPercent : 0,
      corrects: null,
    };
    const id = await issue(trx, caller, deal, {
      ...{ kind: 'invoice', instalmentId, correctsId: null, reason: null, netFils },
      ...person,
      recipient: JSON.stringify(recipient),
      content: JSON.stringify(content),
      vatFils: percentOf(netFils, content.vatPercent),
    });
    await writeInstalment(trx, instalmentId, { isTaxed, dueOn });
    await writeDeal(trx, deal, { isPlanned: 1 });
    return id;
  });
}

/** What is left of an invoice after its credit notes, which are among `papers`. */
export function standingOf(
  invoice: StoredInvoice,
  papers: StoredInvoice[],
): { net: number; vat: number } {
  const notes = papers.filter(({ correctsId }) => correctsId === invoice.id);
  return {
    net: invoice.netFils - total(notes.map(({ netFils }) => netFils)),
    vat: invoice.vatFils - total(notes.map(({ vatFils }) => vatFils)),
  };
}

/** It names both parties as the invoice did, and starts from the value that the last note left. */
export async function credit(
  trx: Db,
  caller: Affiliated,
  deal: StoredDeal,
  invoice: StoredInvoice,
  { netFils, reason }: { netFils: number; reason: string },
): Promise<number> {
  const standing = standingOf(invoice, await invoicesOf(trx, [deal.id]));
  const { id, number, issuedOn, instalmentId, inquiryId, personId, recipient } = invoice;
  const netAfter = standing.net - netFils;
  const corrects = {
    id,
    number,
    issuedOn,
    netBefore: toDirhams(standing.net),
    netAfter: toDirhams(netAfter),
  };
  const content: InvoiceContent = { ...contentOf(invoice), dueOn: null, corrects };
  return issue(trx, caller, deal, {
    ...{
      kind: 'credit-note',
      correctsId: id,
      instalmentId,
      inquiryId,
      personId,
      recipient,
      reason,
      netFils,
    },
    content: JSON.stringify(content),
    vatFils: standing.vat - percentOf(netAfter, content.vatPercent),
  });
}

/** Returns the note's id. */
export async function issueCreditNote(
  db: Db,
  caller: Affiliated,
  invoiceId: number,
  input: CreditNoteInput,
): Promise<number> {
  const invoice = await db
    .selectFrom('invoices')
    .selectAll()
    .where((eb) => eb.and({ id: invoiceId, kind: 'invoice' }))
    .executeTakeFirstOrThrow(() => notFound('Deal'));
  return holdInstalment(db, caller, invoice.instalmentId, async (trx, deal, instalment) => {
    const { net } = standingOf(invoice, await invoicesOf(trx, [deal.id]));
    if (net === 0) throw wrongStage('This invoice has been credited in full.');
    const netFils = input.amount === null ? net : toFils(input.amount);
    if (netFils > net)
      throw badField(
        'amount',
        phrase('Only AED {{amount}} of this invoice is left, before VAT.', {
          amount: toDirhams(net),
        }),
      );
    const id = await credit(trx, caller, deal, invoice, { netFils, reason: input.reason });
    if (!input.isStillOwed)
      await writeInstalment(trx, instalment.id, { waivedFils: instalment.waivedFils + netFils });
    await writeDeal(trx, deal, {});
    return id;
  });
}
