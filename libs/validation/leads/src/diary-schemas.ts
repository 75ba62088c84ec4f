import { ruleMessage } from '@agent-panel/domain/core';
import { LEAD_LIMITS, VIEWING_OUTCOMES } from '@agent-panel/domain/leads';
import { id, optional, text } from '@agent-panel/validation/core';
import * as z from 'zod';
import { viewingOutput } from './lead-schemas';
import { instant } from './time-schemas';

const MAX_DAYS = 31;

export const diaryQuery = z
  .object({
    from: instant('Start time'),
    until: instant('End time'),
    agentOf: z.coerce
      .number<number>()
      .pipe(id)
      .optional()
      .describe("Only those of this lead's agent"),
  })
  .refine(({ from, until }) => Date.parse(until) - Date.parse(from) <= MAX_DAYS * 24 * 3600_000, {
    path: ['until'],
    message: ruleMessage('A period must have 1 to {{limit}} days.', { limit: MAX_DAYS }),
  });

export const outcomeInput = z.object({
  outcome: optional(z.enum(VIEWING_OUTCOMES)),
  feedback: optional(text('Feedback', LEAD_LIMITS.message)),
  isShared: z.boolean().default(false).describe("Whether the owner's report shows both"),
});

export const diaryEntry = viewingOutput.extend({
  name: z.string(),
  phone: z.string(),
  doNotContact: z.boolean(),
  unitNumber: z
    .string()
    .nullable()
    .describe("This and `keys` are for the listing's agent and managers"),
  keys: z.string().nullable(),
  listingAgentName: z.string().nullable().describe("Set if the listing is a colleague's"),
  destination: z.string().nullable().describe('Its coordinates, or else its address'),
  agentId: z.int(),
  agentName: z.string(),
  outcome: z.enum(VIEWING_OUTCOMES).nullable(),
  feedback: z.string().nullable(),
  isShared: z.boolean(),
  overlaps: z.boolean().describe("With another of its agent's in this answer"),
});

export const calendarAddress = z.object({
  path: z.string().nullable().describe('Null while there is none'),
});

export type DiaryQuery = z.output<typeof diaryQuery>;
export type OutcomeInput = z.output<typeof outcomeInput>;
export type DiaryEntry = z.output<typeof diaryEntry>;
export type CalendarAddress = z.output<typeof calendarAddress>;
