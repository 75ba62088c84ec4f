import * as z from 'zod';
import { newAccountInput } from '@agent-panel/validation/core';

export const inviteInput = newAccountInput.pick({ email: true });

const agent = z.object({
  name: z.string(),
  email: z.string(),
  profilePicture: z.string().nullable(),
});

export const teamMemberOutput = agent.extend({
  id: z.int(),
  isActive: z.boolean(),
  mobile: z.string().nullable(),
  brn: z.string().nullable(),
  joinDate: z.string().nullable(),
  publicListings: z.int(),
});

export const sentInvitationOutput = agent.extend({ id: z.int(), requestDate: z.string() });

export type TeamMember = z.output<typeof teamMemberOutput>;
export type SentInvitation = z.output<typeof sentInvitationOutput>;
