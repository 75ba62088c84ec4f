import { AUDIT_KINDS, FIRM_LIMITS, ruleMessage } from '@agent-panel/domain/core';
import { LEAD_CHANNELS, PORTALS } from '@agent-panel/domain/leads';
import { emailAddress, id, optional, phoneNumber } from '@agent-panel/validation/core';
import * as z from 'zod';

const DAY_MS = 24 * 3600_000;

const day = z.iso.date('A day must be written as 2027-06-05.').describe('In Dubai, and included');

export const periodQuery = z
  .object({ from: day, to: day })
  .refine(
    ({ from, to }) =>
      from <= to && (Date.parse(to) - Date.parse(from)) / DAY_MS < FIRM_LIMITS.reportDays,
    {
      path: ['to'],
      message: ruleMessage('A period must have 1 to {{limit}} days.', {
        limit: FIRM_LIMITS.reportDays,
      }),
    },
  );

const figures = z.object({
  liveListings: z.int().describe('Today, whatever the period'),
  leads: z.int(),
  bySource: z.record(z.string(), z.int()),
  unanswered: z.int(),
  missed: z.int().describe('Not answered in time, whoever has them now'),
  medianResponseMinutes: z.int().nullable(),
  viewings: z.int(),
});

export const performanceOutput = z.object({
  total: figures,
  portals: z
    .array(
      figures.pick({ leads: true, unanswered: true, medianResponseMinutes: true }).extend({
        portal: z.enum(PORTALS),
        channel: z.enum(LEAD_CHANNELS).nullable(),
      }),
    )
    .describe('The leads that portals sent, by portal and channel'),
  agents: z.array(
    figures.extend({
      id: z.int().nullable().describe('Null for the queue'),
      name: z.string().nullable(),
    }),
  ),
});

export const auditDetail = z.object({
  listings: z.int().optional(),
  leads: z.int().optional(),
  /** Who got them. Null for the queue. */
  to: z.string().nullable().optional(),
  /** The first of them: a lead by its number, a listing by its reference, each with who had it. */
  moved: z
    .array(
      z.object({
        kind: z.enum(['lead', 'listing']),
        name: z.string(),
        from: z.string().nullable(),
      }),
    )
    .optional(),
  role: z.string().optional(),
  /** What was exported, or which setting changed. */
  what: z.string().optional(),
  /** References that had to change, as `old → new`. */
  renamed: z.array(z.string()).optional(),
  /** Of a deal's commission in AED, before and after. */
  firmShare: z.array(z.number()).optional(),
  /** Money that moved or was invoiced, in AED. */
  amount: z.number().optional(),
});

export const auditEntry = z.object({
  id: z.int(),
  kind: z.enum(AUDIT_KINDS),
  actorName: z.string().nullable().describe('Null for what the site did by itself'),
  memberName: z.string().nullable(),
  detail: auditDetail,
  createdAt: z.string(),
});

export const personQuery = z
  .object({
    phone: optional(phoneNumber('Phone')),
    email: optional(emailAddress('Email')),
    contactId: id
      .optional()
      .describe('Which one, where different people have had that phone or email'),
  })
  .refine(({ phone, email }) => phone !== null || email !== null, {
    path: ['phone'],
    message: 'Give a phone number or an email address.',
  });

export const personOutput = z.object({
  people: z.array(z.object({ id: z.int(), name: z.string() })),
  isAmbiguous: z
    .boolean()
    .describe('They are different people, so an export or an erasure needs `contactId`'),
  reviews: z
    .array(z.object({ id: z.int(), review: z.string() }))
    .describe('Public reviews of their agents, signed with their name'),
  lockedUntil: z
    .string()
    .nullable()
    .describe('With a won deal: until when their name and documents would be kept, locked'),
  total: z.int(),
  leads: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      phone: z.string(),
      email: z.string(),
      propertyName: z.string(),
      agentName: z.string().nullable(),
      createdAt: z.string(),
    }),
  ),
  owns: z
    .array(
      z.object({ listingId: z.int(), listingName: z.string(), ownerName: z.string().nullable() }),
    )
    .optional()
    .describe('The listings whose owner they are, if any'),
});

export const lockedFile = z.object({
  id: z.int(),
  references: z.string().describe('Of the properties of its won deals'),
  createdAt: z.string(),
  lockedUntil: z.string(),
});

export type LockedFile = z.output<typeof lockedFile>;
export type Period = z.output<typeof periodQuery>;
export type Figures = z.output<typeof figures>;
export type Performance = z.output<typeof performanceOutput>;
export type AuditDetail = z.output<typeof auditDetail>;
export type AuditEntry = z.output<typeof auditEntry>;
export type PersonQuery = z.output<typeof personQuery>;
export type Person = z.output<typeof personOutput>;
