import { EMIRATES } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, DEAL_KINDS, DEAL_STAGES, OFFER_PARTIES } from '@agent-panel/domain/deals';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import {
  calendarDate,
  clearable,
  id,
  optional,
  pageOf,
  phoneNumber,
  text,
} from '@agent-panel/validation/core';
import * as z from 'zod';
import { day, money, percent, wordsQuery } from './shared-fields';
import { tenancyInput, tenancyOutput } from './tenancy-schemas';

const stage = z.enum(DEAL_STAGES);
const kind = z.enum(DEAL_KINDS);
const version = z.int().optional().describe('The one that the caller saw. Another is a 409');

const unit = z.object({
  building: text('Building', 200),
  number: text('Unit number', CLIENT_LIMITS.unitNumber),
  emirate: z
    .string()
    .refine((name) => EMIRATES.includes(name), 'Choose an emirate.')
    .nullish(),
});

const terms = z.object({
  unit: unit.optional().describe("For a home that is none of the firm's listings"),
  ownerName: clearable(text("Owner's name", LEAD_LIMITS.name)).describe(
    'Of such a unit. A listing has its own',
  ),
  ownerPhone: clearable(phoneNumber("Owner's phone")),
  developerName: clearable(text('Developer', 200)),
  inquiryId: clearable(id).describe("The buyer's or tenant's lead"),
  price: money('Price').describe("In AED: of a sale, or a year's rent"),
  feePercent: percent('Fee').optional(),
  ownerFeePercent: percent("Owner's fee").optional().describe('What the owner pays as well'),
  minimumFee: clearable(money('Minimum fee', 0)),
  vatPercent: percent('VAT').optional(),
  coBrokerName: clearable(text('Co-broker', LEAD_LIMITS.name)),
  coBrokerPercent: percent("Co-broker's share").optional(),
  agentPercent: percent("Agent's share")
    .optional()
    .describe('In a firm, only a manager can change it'),
});

/** A term that is left out comes from the firm's defaults. */
export const dealInput = terms
  .extend({
    kind: kind.optional().describe('Left out, it follows the listing or the project'),
    listingId: z.int('Choose a property.').pipe(id).optional(),
    projectId: clearable(id).describe('Of an off-plan sale. It gives the developer and the fee'),
  })
  .refine(({ listingId, unit }) => (listingId === undefined) !== (unit === undefined), {
    path: ['listingId'],
    message: 'Choose either a property or a unit.',
  });

const wonOn = day('Won on').optional().describe('At first, the day on which it is moved to Won');

/** A term that is left out stays as it is. */
export const dealChange = terms.partial().extend({
  bookedOn: day('Booked on').optional(),
  wonOn,
  tenancy: tenancyInput.optional(),
  version,
});

export const stageInput = z
  .object({
    stage,
    reason: optional(text('Reason', CLIENT_LIMITS.note)),
    isStillLooking: z.boolean().default(false).describe('Keeps the lead In Progress'),
    wonOn,
    tenancy: tenancyInput
      .optional()
      .describe('To win a deal that was opened with the kind `lease`'),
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
  kind: kind.optional(),
  listingId: someId,
  inquiryId: someId,
});

export const boardQuery = dealsQuery.pick({ q: true, kind: true, size: true });

const aed = z.number();

export const dealRow = z.object({
  id: z.int(),
  version: z.int(),
  stage,
  kind,
  listingId: z.int().nullable().describe('Null for a unit, and once the listing is deleted'),
  unit: z
    .object({ building: z.string(), number: z.string(), emirate: z.string().nullable() })
    .nullable(),
  projectId: z.int().nullable(),
  developerName: z.string().nullable(),
  ownerName: z.string().nullable(),
  ownerPhone: z.string().nullable(),
  isRenewal: z.boolean(),
  tenancy: tenancyOutput.nullable().describe('Until a renewal is won, the term that is proposed'),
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
  ownerFeePercent: z.number(),
  minimumFee: aed.nullable(),
  vatPercent: z.number(),
  coBrokerName: z.string().nullable(),
  coBrokerPercent: z.number(),
  agentPercent: z
    .number()
    .describe('Of all who share the deal, together. An agent gets only their own'),
  commission: z.object({ fee: aed, vat: aed, coBroker: aed, agent: aed, firm: aed }),
  lostReason: z.string().nullable(),
  closedOn: z.string().nullable().describe('The day in Dubai on which it was won or lost'),
  bookedOn: z.string().nullable().describe('The day on which it was first agreed'),
  wonOn: z.string().nullable().describe('It outlasts a reopening'),
  paidOn: z.string().nullable().describe("The day on which the last of a won deal's fee came"),
  received: aed.describe('With its VAT'),
  hasMoney: z.boolean().describe('Whether a receipt or an invoice stands'),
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

export const dealBoard = z.array(z.object({ stage, deals: pageOf(dealRow) }));

export type BoardQuery = z.output<typeof boardQuery>;
export type DealBoard = z.output<typeof dealBoard>;
