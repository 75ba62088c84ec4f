import { INVITATION_ANSWERS, INVITATION_STATUSES } from '@agent-panel/domain/core';
import * as z from 'zod';
import { idParams, optional, text, pageQuery, pageSize } from '@agent-panel/validation/core';
import { serviceAreaOption } from './profile-schemas';

const given = z.string().nullable();

export const invitationQuery = pageQuery.extend({
  size: pageSize.default(10),
  agentId: idParams.shape.id.optional(),
  status: z.enum(INVITATION_STATUSES).optional(),
  search: optional(text('Search text', 200)).describe("Part of an agency's name or address"),
});

export const invitationAnswerQuery = z.object({
  relationshipId: idParams.shape.id,
  status: z.enum(INVITATION_ANSWERS, 'Status must be ACCEPTED or REJECTED.'),
});

const agencyOutput = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  isActive: z.boolean(),
  address: given,
  businessEmail: given,
  contactNumber1: given,
  contactNumber2: given,
  whatsAppNumber: given,
  profileImageURL: given,
  coverImageURL: given,
  industryStartYear: z.int().nullable(),
  orn: given,
  webURL: given,
  description: given,
  serviceAreas: z.array(serviceAreaOption),
  faceBookURL: given,
  youtubeURL: given,
  instagramURL: given,
  linkedinURL: given,
});

export const invitationOutput = z.object({
  id: z.int(),
  status: z.enum(INVITATION_STATUSES),
  requestDate: z.string(),
  joinDate: given,
  leftDate: given.describe('When the agent moved on to another agency'),
  agency: agencyOutput,
});

export type InvitationQuery = z.output<typeof invitationQuery>;
export type Agency = z.output<typeof agencyOutput>;
export type Invitation = z.output<typeof invitationOutput>;
