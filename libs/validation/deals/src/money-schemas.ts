import { ruleMessage } from '@agent-panel/domain/core';
import {
  CLIENT_LIMITS,
  DEBT_AGES,
  makesWhole,
  MONEY_LIMITS,
  PAYERS,
  PAYMENT_METHODS,
  SHARE_ROLES,
} from '@agent-panel/domain/deals';
import { id, optional, pageCounts, pageQuery, text } from '@agent-panel/validation/core';
import * as z from 'zod';
import { day, money, percent } from './shared-fields';

const aed = z.number();
const string = z.string().nullable();
const payer = z.enum(PAYERS, 'Choose who pays.');
const method = z.enum(PAYMENT_METHODS, 'Choose how it was paid.');
const version = z.int().optional().describe("The deal's, as the caller saw it. Another is a 409");

const oneTo = <Item extends z.ZodType>(limit: number, item: Item): z.ZodArray<Item> =>
  z
    .array(item)
    .min(1, 'There must be at least one.')
    .max(limit, ruleMessage('There can be at most {{limit}}.', { limit }));

const trn = optional(
  text('TRN', 30)
    .transform((typed) => typed.replace(/[\s-]/g, ''))
    .refine((digits) => /^\d{15}$/.test(digits), 'A TRN has 15 digits.'),
);

const partyInput = z
  .object({
    name: text('Name', 200),
    address: optional(text('Address', MONEY_LIMITS.address)),
    trn,
  })
  .refine((party) => party.trn === null || party.address !== null, {
    path: ['address'],
    message: 'With a TRN, an invoice needs the address too.',
  });

const party = z.object({ name: z.string(), address: string, trn: string });

export const billingInput = partyInput.safeExtend({
  bankDetails: optional(text('Bank details', MONEY_LIMITS.address)),
});

export const billingOutput = party.extend({ bankDetails: string });

export const instalmentsInput = z.object({
  instalments: oneTo(
    MONEY_LIMITS.instalments,
    z.object({
      id: optional(id).describe('Of one that is kept'),
      label: optional(text('Description', MONEY_LIMITS.label)),
      payer,
      amount: money('Amount', 0).describe('Before VAT. Together they are the fee'),
      dueOn: day('Due on'),
    }),
  ),
  version,
});

export const sharesInput = z.object({
  shares: oneTo(
    MONEY_LIMITS.shares,
    z.object({
      memberId: z.int('Choose a member.').pipe(id),
      role: z.enum(SHARE_ROLES, 'Choose a role.'),
      part: percent('Part of the deal'),
      percent: optional(percent("Agent's share")).describe(
        "Of their part. Left out, the member's default",
      ),
    }),
  ).refine((shares) => makesWhole(shares.map(({ part }) => part)), 'The parts must total 100%.'),
  version,
});

export const transferInput = z.object({
  amount: money('Amount', 0.01).describe('With its VAT'),
  paidOn: day('Paid on'),
  method,
  reference: optional(text('Reference', MONEY_LIMITS.label)),
  isReturn: z.boolean().default(false).describe('A refund to a payer, or what an agent pays back'),
});

export const invoiceInput = z.object({
  recipient: partyInput.optional().describe("Left out, the payer's name"),
  description: optional(text('Description', MONEY_LIMITS.address)),
  suppliedOn: optional(day('Date of supply')),
});

const reason = text('Reason', CLIENT_LIMITS.note);

export const creditNoteInput = z.object({
  amount: optional(money('Amount', 0.01)).describe('Before VAT. Left out, all that stands'),
  reason,
  isStillOwed: z
    .boolean()
    .default(false)
    .describe('It will be invoiced again. Otherwise the fee falls'),
});

export const cancellationInput = z.object({
  reason,
  keepsReceived: z.boolean().default(false).describe('Only what has not come in is given up'),
  isStillLooking: z.boolean().default(false),
  version,
});

export const memberShareInput = z.object({
  agentPercent: percent("Agent's share").nullable().describe("Null for the firm's default"),
});

export const invoiceOutput = z.object({
  id: z.int(),
  kind: z.enum(['invoice', 'credit-note']),
  number: z.string(),
  dealId: z.int(),
  instalmentId: z.int(),
  issuedOn: z.string(),
  suppliedOn: z.string(),
  dueOn: string,
  supplier: billingOutput.describe('With a TRN, this is a tax invoice or a tax credit note'),
  recipient: party.nullable().describe('Null once an erasure has moved it to a locked file'),
  description: z.string(),
  vatPercent: z.number(),
  net: aed,
  vat: aed,
  gross: aed,
  corrects: z
    .object({
      id: z.int(),
      number: z.string(),
      issuedOn: z.string(),
      netBefore: aed,
      netAfter: aed,
    })
    .nullable()
    .describe("A credit note's invoice"),
  reason: string,
});

const receipt = z.object({
  id: z.int(),
  number: z.string(),
  amount: aed.describe('Negative for a refund'),
  paidOn: z.string(),
  method: method.nullable().describe('Null if the deal was only marked as paid'),
  reference: string,
  isVoid: z.boolean(),
});

const instalment = z.object({
  id: z.int(),
  label: string,
  payer,
  payerName: string,
  dueOn: string.describe('Null until the deal is booked or won'),
  amount: aed.describe('As agreed, before VAT'),
  net: aed.describe('The same, after credit notes and any cancellation'),
  vat: aed,
  invoiced: aed.describe('Before VAT, and after credit notes'),
  received: aed,
  owed: aed.describe('Negative if it is owed back'),
  receipts: z.array(receipt),
  invoices: z.array(invoiceOutput).describe('Empty for an agent, as is the last'),
});

export const dealMoney = z.object({
  id: z.int().describe("The deal's"),
  supplier: billingOutput,
  instalments: z.array(instalment),
  shares: z
    .array(
      z.object({
        memberId: z.int(),
        name: z.string(),
        role: z.enum(SHARE_ROLES),
        part: z.number(),
        percent: z.number(),
        amount: aed.describe('Once all of the fee has come'),
        due: aed.describe('Of what has come'),
      }),
    )
    .describe('An agent gets only their own'),
  received: z
    .object({ total: aed, vat: aed, coBroker: aed, agents: aed, firm: aed, toRefund: aed })
    .describe('What has come in, and whose it is'),
});

export const owedQuery = pageQuery.extend({ age: z.enum(DEBT_AGES).optional() });

const debt = z.object({
  id: z.int().describe("The instalment's"),
  dealId: z.int(),
  listingName: z.string(),
  payer,
  payerName: string,
  invoiceNumber: string,
  dueOn: z.string(),
  daysLate: z.int(),
  owed: aed,
});

export const owedOutput = pageCounts.extend({
  content: z.array(debt).describe('The oldest first'),
  ages: z.array(z.object({ age: z.enum(DEBT_AGES), count: z.int(), owed: aed })),
});

export const payee = z.object({
  id: z.int(),
  name: z.string(),
  isMember: z.boolean().describe('False for someone who has left or is deactivated'),
  agentPercent: z.number().nullable().describe('Their own default'),
  owed: aed.describe('Negative if more was paid than is now due'),
});

export const statementOutput = z.object({
  memberId: z.int(),
  name: z.string(),
  firm: billingOutput,
  opening: aed,
  closing: aed,
  lines: z.array(
    z.object({
      day: z.string(),
      kind: z.enum(['earned', 'taken-back', 'paid', 'paid-back']),
      amount: aed.describe('What it adds to the balance'),
      listingName: string,
      payoutId: z.int().nullable(),
      method: method.nullable(),
      reference: string,
    }),
  ),
});

export const MONEY_EXPORTS = ['invoices', 'receipts', 'pay'] as const;

export type Billing = z.output<typeof billingOutput>;
export type InstalmentsInput = z.output<typeof instalmentsInput>;
export type SharesInput = z.output<typeof sharesInput>;
export type TransferInput = z.output<typeof transferInput>;
export type InvoiceInput = z.output<typeof invoiceInput>;
export type CreditNoteInput = z.output<typeof creditNoteInput>;
export type CancellationInput = z.output<typeof cancellationInput>;
export type Invoice = z.output<typeof invoiceOutput>;
export type Receipt = z.output<typeof receipt>;
export type Instalment = z.output<typeof instalment>;
export type DealMoney = z.output<typeof dealMoney>;
export type OwedQuery = z.output<typeof owedQuery>;
export type Owed = z.output<typeof owedOutput>;
export type Payee = z.output<typeof payee>;
export type Statement = z.output<typeof statementOutput>;
export type MoneyExport = (typeof MONEY_EXPORTS)[number];
