import { emailAddress, optional, phoneNumber, text } from '@agent-panel/validation/core';
import { projectOutput } from '@agent-panel/validation/listings';
import * as z from 'zod';
import { publicAgent } from './public-schemas';

const detail = z.string().nullable();

/** What a firm says of itself on its website. */
const frontDetails = z.object({
  about: detail,
  aboutAr: detail,
  office: detail,
  phone: detail,
  email: detail,
  licence: detail,
  orn: detail,
});

export const firmFront = frontDetails.extend({
  isShown: z.boolean().describe("Whether this is the firm's website. It can be only one firm's"),
});

export const firmFrontInput = z.object({
  isShown: z.boolean(),
  about: optional(text('About', 2000)),
  aboutAr: optional(text('About, in Arabic', 2000)),
  office: optional(text('Address', 300)),
  phone: optional(phoneNumber('Phone')),
  email: optional(emailAddress('Email')),
  licence: optional(text('Trade licence', 40)),
  orn: optional(text('ORN', 40)),
});

export const siteFirm = z.object({
  firm: frontDetails
    .extend({ name: z.string() })
    .nullable()
    .describe("Null if the site is no firm's"),
});

export const teamMember = publicAgent.pick({
  id: true,
  name: true,
  profilePicture: true,
  brn: true,
});

export const publicProject = projectOutput
  .omit({ version: true, listingStatus: true, createdAt: true, updatedAt: true, developerId: true })
  .extend({
    developerName: z.string(),
    takesUnits: z.boolean().describe("False for a firm's own project, which has the next two"),
    buyersPlan: z.array(
      z.object({
        name: z.string(),
        percent: z.number(),
        months: z.int().nullable(),
        dueOn: detail,
      }),
    ),
    permitNumber: detail,
    takesInquiries: z.boolean().describe('False while nobody on this site could answer one'),
  });

export type FirmFront = z.output<typeof firmFront>;
export type SiteFirm = z.output<typeof siteFirm>;
export type TeamMember = z.output<typeof teamMember>;
export type PublicProject = z.output<typeof publicProject>;
