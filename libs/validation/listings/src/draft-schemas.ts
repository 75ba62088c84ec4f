import { ruleMessage } from '@agent-panel/domain/core';
import * as z from 'zod';
import { id, mediaUrl, optional, pageQuery } from '@agent-panel/validation/core';
import { listingInput } from './listing-input';

export const MAX_DRAFTS = 200;
export const MAX_DRAFT_LENGTH = 200_000;

/** Chosen by the client, so that a save which is sent twice makes one draft. */
export const draftId = z
  .string()
  .regex(/^[\w-]{8,40}$/, 'A draft id has 8 to 40 letters or digits.');

const typed = z.string().nullish();
const number = z.union([z.number(), z.object({ unread: z.string() })]).nullish();
const image = optional(mediaUrl('Image'));
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);

/**
 * A listing's fields, however unfinished. Only what a list of drafts shows, or a form cannot open
 * without, is held to a type; the listing's own rules apply when it is submitted.
 */
const draftValues = z.object({
  ...Object.fromEntries(
    Object.keys(listingInput.shape).map((name) => [name, z.unknown().optional()]),
  ),
  name: typed,
  address: typed,
  description: typed,
  paymentPlanDetails: typed,
  reference: typed,
  permitNumber: typed,
  amount: number,
  originDraftId: draftId.optional(),
  projectIdOfThis: optional(id),
  mainImageURL: image,
  floorPlanImageURL: image,
  layoutImageURL: image,
  amenitiesEntities: list(z.object({ id: z.number() })),
  propertyMedia: list(z.looseObject({ url: mediaUrl('Media') })),
  paymentPlans: list(z.looseObject({})),
  locationHighlights: list(z.looseObject({ highlightsType: z.looseObject({ id: z.number() }) })),
});

export const draftInput = z.object({
  values: draftValues.refine(
    (values) => JSON.stringify(values).length <= MAX_DRAFT_LENGTH,
    ruleMessage('A draft can have at most {{value}} characters.', {
      value: MAX_DRAFT_LENGTH.toLocaleString('en'),
    }),
  ),
  version: z.int().min(0).describe('The version that this save replaces, or 0 for a new draft'),
});

export const draftOutput = z.object({
  id: z.string(),
  values: z.record(z.string(), z.unknown()),
  version: z.int(),
  updatedAt: z.string(),
});

export const draftQuery = pageQuery.extend({
  q: z
    .string()
    .max(200, 'Search text can have at most 200 characters.')
    .optional()
    .describe('Part of the name, reference, permit number or address'),
});

export const listingSubmission = listingInput.safeExtend({
  draftId: optional(draftId).describe('The draft that this property replaces'),
  originDraftId: optional(draftId).describe(
    'The draft that that one was continued from. Each draft becomes one property',
  ),
});

export type DraftInput = z.output<typeof draftInput>;
export type DraftQuery = z.output<typeof draftQuery>;
export type Draft = z.output<typeof draftOutput>;
