import { FIRM_LIMITS, FIRM_ROLES, ruleMessage } from '@agent-panel/domain/core';
import { LEAD_LIMITS, LEAD_TRAITS } from '@agent-panel/domain/leads';
import {
  id,
  newAccountInput,
  newPassword,
  optional,
  wholeNumber,
} from '@agent-panel/validation/core';
import * as z from 'zod';

const firmRole = z.enum(FIRM_ROLES);
const onUnanswered = z.enum(['alert', 'pass-on']);

const clock = z.iso.time({ precision: -1, error: 'A time must be written as 09:00.' });
const hours = z.object({
  days: z
    .array(z.int().min(0).max(6))
    .min(1, 'Choose at least one day.')
    .max(7)
    .describe('0 is Sunday'),
  from: clock,
  until: clock,
});
const reservedLeads = z
  .array(
    z.object({
      trait: z
        .string()
        .min(1)
        .max(LEAD_LIMITS.source)
        .describe("A source, a portal or a language's code"),
      memberIds: z.array(id).min(1).max(FIRM_LIMITS.assignedAtOnce),
    }),
  )
  .max(LEAD_TRAITS.length + LEAD_LIMITS.sources)
  .describe(
    'Sources, portals and languages that go to certain members, while one of them is on duty',
  );

export const dutyInput = z.object({ isOnDuty: z.boolean() });

export const firmSettingsInput = z.object({
  workingHours: hours
    .refine(({ from, until }) => from < until, 'The day must end after it starts.')
    .nullable()
    .optional()
    .describe('In Dubai. Null counts day and night'),
  retryDays: z
    .array(wholeNumber('Day', 1, FIRM_LIMITS.reportDays))
    .max(FIRM_LIMITS.retries)
    .transform((days) => [...new Set(days)].sort((a, b) => a - b))
    .optional()
    .describe('The days after a first unanswered try on which to try again'),
  reservedLeads: reservedLeads.optional(),
  keepsRepeats: z
    .boolean()
    .optional()
    .describe("A repeat goes to the person's agent, whoever's listing it is about"),
  ownsStock: z.literal(true).optional().describe('Always so'),
  keepsExports: z.boolean().optional().describe('Whether only managers can export leads'),
  requiresPermit: z
    .boolean()
    .optional()
    .describe(
      'Whether a listing that needs a permit and has no number is kept off the public site',
    ),
  answerMinutes: wholeNumber(
    'Time to answer',
    FIRM_LIMITS.shortestAnswerMinutes,
    FIRM_LIMITS.longestAnswerMinutes,
  )
    .nullable()
    .optional()
    .describe('Null lets a lead wait without limit'),
  onUnanswered: onUnanswered.optional(),
  requiresSecondFactor: z.boolean().optional(),
});

export const holdings = z.object({ listings: z.int(), leads: z.int() });

export const member = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  profilePicture: z.string().nullable(),
  isActive: z.boolean(),
  role: firmRole,
  isOnDuty: z.boolean(),
  holds: holdings.describe("The firm's listings and leads that are assigned to them"),
});

export const firmOutput = z.object({
  id: z.int(),
  name: z.string(),
  ownsStock: z.boolean().describe('Always true'),
  approvesOwn: z.boolean(),
  keepsExports: z.boolean(),
  requiresPermit: z.boolean(),
  answerMinutes: z.int().nullable(),
  onUnanswered,
  workingHours: hours.nullable(),
  retryDays: z.array(z.int()),
  reservedLeads,
  keepsRepeats: z.boolean(),
  requiresSecondFactor: z.boolean(),
  unassigned: holdings,
  unassignedDrafts: z.int().describe('Begun by members who have left'),
  members: z.array(member),
});

export const colleague = member.pick({ id: true, name: true, isActive: true });

export const memberChange = z.object({
  role: firmRole.optional(),
  isOnDuty: z.boolean().optional(),
});

export const removalInput = z
  .object({
    handOverTo: id.nullish().describe("A member. Without one, all goes to the managers' queue"),
  })
  .nullish();

const someIds = z
  .array(id)
  .max(
    FIRM_LIMITS.assignedAtOnce,
    ruleMessage('At most {{limit}} can be assigned at once.', {
      limit: FIRM_LIMITS.assignedAtOnce,
    }),
  )
  .default([]);

export const assignmentInput = z.object({
  agentId: id.nullable().describe("Null puts them in the managers' queue"),
  listingIds: someIds,
  leadIds: someIds,
});

export const queueInput = z.object({ agentId: id });

export const handOverOutput = holdings.extend({
  renamed: z
    .array(z.object({ id: z.int(), from: z.string(), to: z.string() }))
    .describe('Listings whose reference the new agent already had'),
});

export const agencyRow = z.object({
  id: z.int(),
  name: z.string(),
  approvesOwn: z.boolean(),
  ownsStock: z.boolean().describe('Always true'),
  isManagedByMe: z.boolean().describe('An admin manages one firm at most'),
});

export const agencyChange = agencyRow.pick({ approvesOwn: true, isManagedByMe: true }).partial();

export const newFirm = newAccountInput.omit({ roleId: true }).extend({
  password: optional(newPassword).describe(
    "Of the firm's own account. Without one, nobody signs in to it",
  ),
});

export type FirmSettingsInput = z.output<typeof firmSettingsInput>;
export type Holdings = z.output<typeof holdings>;
export type Member = z.output<typeof member>;
export type Colleague = z.output<typeof colleague>;
export type Firm = z.output<typeof firmOutput>;
export type MemberChange = z.output<typeof memberChange>;
export type AssignmentInput = z.output<typeof assignmentInput>;
export type HandOver = z.output<typeof handOverOutput>;
export type AgencyRow = z.output<typeof agencyRow>;
export type NewFirm = z.output<typeof newFirm>;
