import { REVIEW_TABS } from '@agent-panel/domain/listings';
import * as z from 'zod';
import { fieldChange } from './listing-history';
import { estateOutput, listingOutput, typeWithCategory } from './listing-output';

export const projectOutput = estateOutput.extend({
  developerId: z.int(),
  projectType: typeWithCategory.nullable(),
  propertyMedia: listingOutput.shape.propertyMedia,
});

/** A project as its developer last sent it. Only they and admins see this. */
export const projectSubmission = projectOutput.extend({
  reviewStatus: z.enum(REVIEW_TABS),
  rejectionReason: z.string().nullable(),
  withdrawnBy: z
    .enum(['developer', 'admin'])
    .nullable()
    .describe('While set, it has no public page and takes no new unit'),
  approved: projectOutput.nullable().describe('What agents see while an edit is not approved'),
  changes: z.array(fieldChange).describe('From the approved project to its edit'),
});

const detail = z.string().nullable();

/** A developer's public business details. The sign-in email is not one of them. */
export const developerOutput = z.object({
  id: z.int(),
  companyName: z.string(),
  firstName: detail,
  lastName: detail,
  phone: detail,
  businessEmail: detail,
  city: detail,
  country: detail,
  profileImageURL: detail,
});

export type Project = z.output<typeof projectOutput>;
export type ProjectSubmission = z.output<typeof projectSubmission>;
export type Developer = z.output<typeof developerOutput>;
