import { FIRM_ROLES, MEDIA_PATH } from '@agent-panel/domain/core';
import { optional, text } from '@agent-panel/validation/core';
import * as z from 'zod';

export const invitationsInput = z.object({
  emails: text('Email addresses', 20_000).describe(
    'As pasted: by lines, commas or semicolons, with or without names',
  ),
  role: z.enum(FIRM_ROLES).default('agent').describe('For those who have no account yet'),
});

export const invitationOutcome = z.object({
  email: z.string(),
  outcome: z.enum(['emailed', 'link', 'asked', 'member', 'unavailable']),
  link: z
    .string()
    .nullable()
    .describe('On a site without mail: the path to pass on, shown only now'),
});

export const sentInvitation = z.object({
  id: z.int(),
  email: z.string(),
  hasAccount: z
    .boolean()
    .describe('Such an invitation is answered in the dashboard, and has ids of its own'),
  state: z.enum(['waiting', 'expired', 'declined']),
  isUndelivered: z.boolean().describe('The mail server did not take its email'),
  role: z.enum(FIRM_ROLES),
  sentAt: z.string(),
});

export const brandInput = z
  .object({
    name: optional(text('Site name', 60).regex(/^[^\p{Cc}]*$/u, 'Site name must be one line.')),
    logoUrl: optional(
      z
        .string()
        .regex(
          new RegExp(`^${MEDIA_PATH}[\\w-]{1,64}\\.\\w{1,8}$`),
          'The logo must be an uploaded picture.',
        ),
    ),
    accent: optional(
      z
        .string()
        .trim()
        .toLowerCase()
        .regex(/^#[0-9a-f]{6}$/, 'The accent must be a colour such as #0f766e.'),
    ),
    privacyNotice: optional(text('Privacy notice', 1000)),
    hasWatermark: z.boolean().default(false),
  })
  .refine(({ hasWatermark, logoUrl }) => !hasWatermark || logoUrl !== null, {
    path: ['hasWatermark'],
    message: 'A watermark needs a logo.',
  });

export type InvitationsInput = z.output<typeof invitationsInput>;
export type InvitationOutcome = z.output<typeof invitationOutcome>;
export type SentInvitation = z.output<typeof sentInvitation>;
