import { ruleMessage, type ReferenceListName } from '@agent-panel/domain/core';
import { CALL_CAUSES, CLIENT_LIMITS, MATCH_REASONS, PURPOSES } from '@agent-panel/domain/deals';
import { optional, referenceId, wholeNumber } from '@agent-panel/validation/core';
import { listingCard } from '@agent-panel/validation/listings';
import * as z from 'zod';
import { money } from './shared-fields';
import { sentShortlist } from './shortlist-schemas';

const MOST_BEDS = 100;

const choices = (label: string, list: ReferenceListName) =>
  z
    .array(referenceId(label, list))
    .max(
      CLIENT_LIMITS.choices,
      ruleMessage('Choose at most {{limit}}.', { limit: CLIENT_LIMITS.choices }),
    )
    .default([]);

const isRange = (min: number | null, max: number | null): boolean =>
  (min ?? 0) <= (max ?? Infinity);

export const requirementInput = z
  .object({
    purpose: z.enum(PURPOSES, 'Choose buy or rent.'),
    minBudget: optional(money('Lowest price')),
    maxBudget: optional(money('Highest price')),
    minBeds: optional(wholeNumber('Fewest beds', 0, MOST_BEDS)),
    maxBeds: optional(wholeNumber('Most beds', 0, MOST_BEDS)),
    categoryIds: choices('Type', 'propertyCategories'),
    areaIds: choices('Area', 'areas'),
  })
  .refine(({ minBudget, maxBudget }) => isRange(minBudget, maxBudget), {
    path: ['maxBudget'],
    message: 'This cannot be less than the lowest.',
  })
  .refine(({ minBeds, maxBeds }) => isRange(minBeds, maxBeds), {
    path: ['maxBeds'],
    message: 'This cannot be less than the lowest.',
  });

const figure = z.number().nullable();

export const requirementOutput = z.object({
  purpose: z.enum(PURPOSES),
  minBudget: figure,
  maxBudget: figure,
  minBeds: figure,
  maxBeds: figure,
  categoryIds: z.array(z.int()),
  areaIds: z.array(z.int()),
});

const reasons = z.array(z.enum(MATCH_REASONS)).describe('Each wish that it meets');

export const listingMatch = z.object({
  listing: listingCard.extend({ propertyCategoryId: z.int().nullable() }),
  reasons,
  isSent: z.boolean().describe('Whether a shortlist of this lead has it'),
});

const caller = z.object({
  inquiryId: z.int(),
  name: z.string(),
  phone: z.string(),
  email: z.string(),
});

export const buyerMatch = caller.extend({ requirement: requirementOutput, reasons });

export const callOutput = caller.extend({
  id: z.int(),
  cause: z.enum(CALL_CAUSES),
  listingId: z.int(),
  listingName: z.string(),
  amount: z.number(),
  createdAt: z.string(),
});

export const callInput = z.object({ isDone: z.boolean() });

export const buyerOutput = caller.extend({
  contactId: z.int().nullable(),
  listing: z
    .object({ id: z.int(), name: z.string() })
    .nullable()
    .describe('The one that they asked about'),
  requirement: requirementOutput.nullable(),
  proposed: requirementOutput.nullable().describe('From that listing'),
  shortlists: z.array(sentShortlist).describe('Newest first'),
});

export type ListingMatch = z.output<typeof listingMatch>;
export type BuyerMatch = z.output<typeof buyerMatch>;
export type CallToMake = z.output<typeof callOutput>;
export type Buyer = z.output<typeof buyerOutput>;
