import type { Payer, PaymentMethod, Share, ShareRole } from '@agent-panel/domain/deals';
import type { Billing, Invoice } from '@agent-panel/validation/deals';
import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../../../platform/database/tables';

// A `bookId` is a firm's id, or that of an agent in none.

interface DealSharesTable extends Share {
  dealId: number;
  memberId: number;
  role: ShareRole;
  /** How this part of the whole fee divides. */
  agentFils: Generated<number>;
  firmFils: Generated<number>;
}

interface InstalmentsTable {
  id: Generated<number>;
  dealId: number;
  payer: Payer;
  label: string | null;
  dueOn: string | null;
  /** Whether VAT is added. It follows the firm's TRN until something is invoiced or received. */
  isTaxed: Generated<Flag>;
  /** As agreed, before VAT. */
  amountFils: number;
  /** Taken off by credit notes. */
  waivedFils: Generated<number>;
  /** Taken off by a cancellation, until the deal is reopened. */
  cancelledFils: Generated<number>;
  /** Of its invoices, less their credit notes. */
  invoicedFils: Generated<number>;
  invoicedVatFils: Generated<number>;
  /** With VAT, less refunds. */
  receivedFils: Generated<number>;
  /** These three follow from the rest. The last is negative if it is owed back. */
  netFils: Generated<number>;
  vatFils: Generated<number>;
  owedFils: Generated<number>;
}

/** Money that changed hands. A wrong one is marked as void, and stays. */
interface TransferColumns {
  id: Generated<number>;
  bookId: number;
  /** Negative if it went the other way. */
  amountFils: number;
  paidOn: string;
  /** Null if the deal was only marked as paid. */
  method: PaymentMethod | null;
  reference: string | null;
  voidedAt: string | null;
  createdAt: string;
}

export type InvoiceContent = Pick<
  Invoice,
  'supplier' | 'suppliedOn' | 'dueOn' | 'description' | 'vatPercent' | 'corrects'
>;

/** Invoices and credit notes. Each holds all that it shows, so no later change reaches it. */
interface InvoicesTable {
  id: Generated<number>;
  bookId: number;
  dealId: number;
  instalmentId: number;
  /** The client's lead or the owner's person, for an export or an erasure. */
  inquiryId: number | null;
  personId: number | null;
  kind: Invoice['kind'];
  number: string;
  correctsId: number | null;
  issuedOn: string;
  /** JSON: `InvoiceContent`. */
  content: string;
  /** JSON. An erasure moves it and the reason to a locked file. */
  recipient: string | null;
  reason: string | null;
  netFils: number;
  vatFils: number;
}

/** Each change in how much of a deal's money is a member's, and how much the firm's through them. */
interface EarningsTable {
  id: Generated<number>;
  bookId: number;
  dealId: number;
  memberId: number;
  day: string;
  agentFils: number;
  firmFils: number;
}

/** It outlasts the membership, as a debt does. */
interface PayAccountsTable {
  bookId: number;
  memberId: number;
  /** Their own default share. */
  agentPercent: number | null;
  /** Their earnings less their payouts. */
  owedFils: Generated<number>;
}

declare module '../../../platform/database/tables' {
  interface Tables {
    dealShares: DealSharesTable;
    instalments: InstalmentsTable;
    receipts: TransferColumns & { instalmentId: number };
    payouts: TransferColumns & { memberId: number };
    invoices: InvoicesTable;
    invoiceCounters: { bookId: number; kind: Invoice['kind']; last: number };
    billingDetails: Billing & { bookId: number };
    earnings: EarningsTable;
    payAccounts: PayAccountsTable;
  }
}

export type StoredInstalment = Selectable<InstalmentsTable>;
export type StoredInvoice = Selectable<InvoicesTable>;
export type StoredShare = Selectable<DealSharesTable>;
export type StoredTransfer = Selectable<TransferColumns>;
