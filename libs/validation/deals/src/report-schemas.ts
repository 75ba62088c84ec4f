import { CLIENT_LIMITS, DEAL_STAGES, OFFER_PARTIES } from '@agent-panel/domain/deals';
import { VIEWING_OUTCOMES } from '@agent-panel/domain/leads';
import { optional, text } from '@agent-panel/validation/core';
import { listingCard } from '@agent-panel/validation/listings';
import * as z from 'zod';
import { linkAgent, money, sharedLink } from './shared-fields';

export const proposalInput = z.object({
  amount: money('New price'),
  note: optional(text('Note', CLIENT_LIMITS.note)),
});

export const proposalAnswer = z.object({ answer: z.enum(['agreed', 'declined']) });

const proposal = z.object({
  id: z.int(),
  fromAmount: z.number(),
  amount: z.number(),
  note: z.string().nullable(),
  createdAt: z.string(),
  answer: z.enum(['agreed', 'declined', 'withdrawn']).nullable(),
  answeredAt: z.string().nullable(),
});

export const reportSetUp = z.object({
  link: sharedLink.nullable().describe('Null unless one works now'),
  proposals: z.array(proposal).describe('Newest first'),
});

/** Comparables of one sort, newest first. None has a name or an address. */
const comparables = z.array(
  z.object({
    on: z.string().describe('The day on which it was listed, or on which its deal was won'),
    area: z.string(),
    beds: z.int().nullable(),
    size: z.number(),
    perSqft: z.number().describe("Of a sale's price, or of a year's rent"),
  }),
);

const priceGuide = z.object({
  perSqft: z.number().nullable().describe("The listing's own"),
  asking: comparables,
  won: comparables.describe('Both are empty if there are too few between them'),
});

/** It has no field that could name a client. */
export const ownerReport = z.object({
  listing: listingCard,
  isPublic: z.boolean(),
  agent: linkAgent,
  expiresAt: z.string(),
  totals: z.object({ views: z.int(), inquiries: z.int(), viewings: z.int(), offers: z.int() }),
  viewings: z.array(
    z.object({
      startsAt: z.string(),
      outcome: z.enum(VIEWING_OUTCOMES).nullable(),
      feedback: z.string().nullable(),
    }),
  ),
  offers: z.array(
    z.object({
      createdAt: z.string(),
      amount: z.number(),
      party: z.enum(OFFER_PARTIES),
      deal: z
        .object({ stage: z.enum(DEAL_STAGES), price: z.number() })
        .nullable()
        .describe("As it is now, beside a deal's latest offer only"),
    }),
  ),
  prices: z.array(z.object({ at: z.string(), amount: z.number() })).describe('Newest first'),
  priceGuide,
  proposal: proposal
    .nullable()
    .describe('The latest, unless it was withdrawn or answered by an earlier link'),
  isPriceInReview: z.boolean().describe('Whether the proposed price waits for its review'),
});

export type ProposalInput = z.output<typeof proposalInput>;
export type ProposalAnswer = z.output<typeof proposalAnswer>['answer'];
export type Proposal = z.output<typeof proposal>;
export type ReportSetUp = z.output<typeof reportSetUp>;
export type OwnerReport = z.output<typeof ownerReport>;
