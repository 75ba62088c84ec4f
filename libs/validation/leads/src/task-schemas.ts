import { LEAD_LIMITS, TASK_KINDS } from '@agent-panel/domain/leads';
import { id, pageQuery, text } from '@agent-panel/validation/core';
import * as z from 'zod';
import { instant } from './time-schemas';

const title = text('Title', LEAD_LIMITS.taskTitle);
const dueAt = instant('Due time');

export const taskInput = z.object({
  title,
  dueAt,
  contactId: id.nullish(),
  inquiryId: id.nullish(),
  listingId: id.nullish(),
  dealId: id.nullish(),
  assigneeId: id.nullish().describe("A member of the caller's firm. Left out, the caller"),
});

/** What is left out stays as it is. */
export const taskChange = z.object({
  title: title.optional(),
  dueAt: dueAt.optional(),
  assigneeId: id.optional(),
  isDone: z.boolean().optional(),
});

const idInQuery = z.coerce.number<number>().pipe(id).optional();

export const taskQuery = pageQuery.extend({
  state: z.enum(['open', 'done']).default('open'),
  whose: z
    .enum(['mine', 'all'])
    .default('mine')
    .describe("`all` adds those that the caller gave to others and, for a manager, the firm's"),
  from: instant('Start time').optional(),
  until: instant('End time').optional(),
  contactId: idInQuery,
  listingId: idInQuery,
  dealId: idInQuery,
});

export const taskOutput = z.object({
  id: z.int(),
  kind: z.enum(TASK_KINDS),
  title: z.string(),
  dueAt: z.string(),
  doneAt: z.string().nullable(),
  assigneeId: z.int(),
  assigneeName: z.string(),
  contactId: z.int().nullable(),
  inquiryId: z.int().nullable(),
  listingId: z.int().nullable(),
  dealId: z.int().nullable(),
  clientName: z.string().nullable().describe('Null unless the caller has this client'),
  listingName: z.string().nullable(),
});

export type TaskInput = z.output<typeof taskInput>;
export type TaskChange = z.output<typeof taskChange>;
export type TaskQuery = z.output<typeof taskQuery>;
export type Task = z.output<typeof taskOutput>;
