import { AVAILABILITIES } from '@agent-panel/domain/listings';
import * as z from 'zod';

/** Through what a listing was changed. */
export const CHANGE_CAUSES = [
  'form',
  'review',
  'import',
  'undo',
  'project',
  'agency',
  'photo-copy',
  'deal',
  'owner',
  'address',
  'permit',
] as const;

const shownValue = z.union([z.string(), z.number()]).nullable();

export const fieldChange = z.object({
  field: z.string(),
  label: z.string().describe("In the caller's language, as are the names of choices"),
  isPicture: z.boolean().describe('Whether the values are addresses of pictures'),
  before: shownValue,
  after: shownValue,
});

export const listingHistory = z.array(
  z.object({
    type: z.enum([
      'submit',
      'edit',
      'developer-approve',
      'developer-reject',
      'admin-approve',
      'admin-reject',
      ...AVAILABILITIES,
    ]),
    reason: z.string().nullable(),
    createdAt: z.string(),
    cause: z
      .enum(CHANGE_CAUSES)
      .nullable()
      .describe('Null, as is the actor, in an event from before they were kept'),
    actor: z.object({ id: z.int(), name: z.string() }).nullable(),
    changes: z.array(fieldChange),
    pendingEdit: z
      .enum(['sent', 'withdrawn', 'reviewed'])
      .nullable()
      .describe('Set in an event about changes that waited beside the public listing'),
  }),
);

export const reviewChanges = z.object({
  changes: z.array(fieldChange),
  earlierReason: z.string().nullable().describe('Of the last rejection, unless approved since'),
});

export type ListingHistory = z.output<typeof listingHistory>;
export type ReviewChanges = z.output<typeof reviewChanges>;
export type FieldChange = z.output<typeof fieldChange>;
export type ChangeCause = (typeof CHANGE_CAUSES)[number];
