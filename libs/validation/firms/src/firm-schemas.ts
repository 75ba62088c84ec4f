import { FIRM_LIMITS, FIRM_ROLES, ruleMessage } from '@agent-panel/domain/core';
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

export const firmSettingsInput = z.object({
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
  answerMinutes: z.int().nullable(),
  onUnanswered,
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
