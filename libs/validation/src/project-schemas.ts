import * as z from 'zod';
import { estateOutput, typeWithCategory } from './listing-output';

export const projectOutput = estateOutput.extend({
  developerId: z.int(),
  projectType: typeWithCategory.nullable(),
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
export type Developer = z.output<typeof developerOutput>;
