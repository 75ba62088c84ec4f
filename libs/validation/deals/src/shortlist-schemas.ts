import { ruleMessage } from '@agent-panel/domain/core';
import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { clearable, id, optional, text } from '@agent-panel/validation/core';
import { listingCard } from '@agent-panel/validation/listings';
import * as z from 'zod';
import { linkAgent, sharedLink } from './shared-fields';

const HOW_MANY = ruleMessage('Choose from 1 to {{limit}} properties.', {
  limit: CLIENT_LIMITS.shortlisted,
});

const reaction = z.enum(['liked', 'disliked']);

export const shortlistInput = z.object({
  inquiryId: z.int('Choose a client.').pipe(id),
  listingIds: z.array(id, HOW_MANY).min(1, HOW_MANY).max(CLIENT_LIMITS.shortlisted, HOW_MANY),
  note: optional(text('Note', CLIENT_LIMITS.note)),
});

/** What is left out stays as it is. */
export const markInput = z.object({
  reaction: reaction.nullable().optional(),
  wantsViewing: z.boolean().optional(),
  comment: clearable(text('Comment', CLIENT_LIMITS.note)),
});

export const markOutput = z.object({
  reaction: reaction.nullable(),
  wantsViewing: z.boolean(),
  comment: z.string().nullable(),
});

export const sentShortlist = z.object({
  id: z.int(),
  createdAt: z.string(),
  link: sharedLink.nullable().describe('Null once it has expired or been ended'),
  items: z.array(
    markOutput.extend({
      listingId: z.int().nullable(),
      listingName: z.string(),
      awaitsBooking: z.boolean().describe('A viewing was asked for, and none is booked'),
    }),
  ),
});

export const shownShortlist = z.object({
  agent: linkAgent,
  note: z.string().nullable(),
  expiresAt: z.string(),
  items: z
    .array(markOutput.extend({ listing: listingCard }))
    .describe('Those that are still public'),
});

export type ShortlistInput = z.output<typeof shortlistInput>;
export type MarkInput = z.output<typeof markInput>;
export type Mark = z.output<typeof markOutput>;
export type SentShortlist = z.output<typeof sentShortlist>;
export type ShownShortlist = z.output<typeof shownShortlist>;
