import { CLIENT_LIMITS, DEAL_STAGES, OFFER_PARTIES } from '@agent-panel/domain/deals';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { calendarDate, clearable, id, optional, text } from '@agent-panel/validation/core';
import * as z from 'zod';
import { money, percent, wordsQuery } from './shared-fields';

const stage = z.enum(DEAL_STAGES);
const version = z.int().optional().describe('The one that the caller saw. Another is a 409');

const terms = z.object({
  inquiryId: clearable(id).describe("The buyer's or tenant's lead"),
  price: money('Price').describe("In AED: of a sale, or a year's rent"),
  feePercent: percent('Fee').optional(),
  minimumFee: clearable(money('Minimum fee', 0)),
  vatPercent: percent('VAT').optional(),
  coBrokerName: clearable(text('Co-broker', LEAD_LIMITS.name)),
  coBrokerPercent: percent("Co-broker's share").optional(),
  agentPercent: percent("Agent's share")
    .optional()
    .describe('In a firm, only a manager can change it'),
});

/** A term that is left out comes from the firm's defaults. */
export const dealInput = terms.extend({ listingId: z.int('Choose a property.').pipe(id) });

/** A term that is left out stays as it is. */
export const dealChange = terms.partial().extend({ version });

export const stageInput = z
  .object({
    stage,
    reason: optional(text('Reason', CLIENT_LIMITS.note)),
    isStillLooking: z.boolean().default(false).describe('Keeps the lead In Progress'),
    version,
  })
  .refine((move) => move.stage !== 'lost' || move.reason !== null, {
    path: ['reason'],
    message: 'Say why the deal was lost.',
  });

export const offerInput = z.object({
  party: z.enum(OFFER_PARTIES).default('client'),
  amount: money('Amount'),
  note: optional(text('Note', CLIENT_LIMITS.note)),
});

export const paymentInput = z.object({
  paidOn: calendarDate('Paid on').nullable().describe('Null takes it back'),
});

const someId = z.coerce.number<number>().pipe(id).optional();

export const dealsQuery = wordsQuery.extend({
  stage: stage.optional(),
  listingId: someId,
  inquiryId: someId,
});

const aed = z.number();

export const dealRow = z.object({
  id: z.int(),
  version: z.int(),
  stage,
  listingId: z.int().nullable().describe('Null once the listing is deleted'),
  listingName: z.string(),
  reference: z.string(),
  isRental: z.boolean(),
  inquiryId: z.int().nullable().describe('Null, as is the name, unless the caller sees that lead'),
  clientName: z.string().nullable(),
  contactId: z.int().nullable(),
  source: z.string().nullable(),
  agentId: z.int(),
  agentName: z.string(),
  price: aed,
  feePercent: z.number(),
  minimumFee: aed.nullable(),
  vatPercent: z.number(),
  coBrokerName: z.string().nullable(),
  coBrokerPercent: z.number(),
  agentPercent: z.number(),
  commission: z.object({ fee: aed, vat: aed, coBroker: aed, agent: aed, firm: aed }),
  lostReason: z.string().nullable(),
  closedOn: z.string().nullable().describe('The day in Dubai on which it was won or lost'),
  paidOn: z.string().nullable(),
  createdAt: z.string(),
});

export const dealOutput = dealRow.extend({
  canSettle: z
    .boolean()
    .describe("Whether the caller may set the agent's share and record the payment"),
  offers: z
    .array(
      z.object({
        id: z.int(),
        party: z.enum(OFFER_PARTIES),
        amount: aed,
        note: z.string().nullable(),
        createdAt: z.string(),
      }),
    )
    .describe('Newest first'),
});

export type DealInput = z.output<typeof dealInput>;
export type DealChange = z.output<typeof dealChange>;
export type StageInput = z.output<typeof stageInput>;
export type OfferInput = z.output<typeof offerInput>;
export type DealsQuery = z.output<typeof dealsQuery>;
export type DealRow = z.output<typeof dealRow>;
export type Deal = z.output<typeof dealOutput>;
