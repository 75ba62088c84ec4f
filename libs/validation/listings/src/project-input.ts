import { ruleMessage } from '@agent-panel/domain/core';
import { REVIEW_TABS } from '@agent-panel/domain/listings';
import * as z from 'zod';
import { decimal, optional, text, pageQuery } from '@agent-panel/validation/core';
import { HOME_FIELDS, MAX_AMOUNT, type HomeField } from './home-fields';
import {
  checkEstate,
  highlightInput,
  listingObject,
  MAX_HIGHLIGHTS,
  rejectionInput,
} from './listing-input';

/** A listing's fields, without those that describe one home. */
export const projectInput = listingObject
  .omit({
    ...(Object.fromEntries(HOME_FIELDS.map((name) => [name, true])) as Record<HomeField, true>),
    isSold: true,
    isActive: true,
    projectIdOfThis: true,
    offeringType: true,
    paymentPlans: true,
  })
  .extend({
    name: text('Project Name', 200),
    amount: decimal('Starting Price', 0, MAX_AMOUNT),
    locationHighlights: z
      .array(highlightInput)
      .max(
        MAX_HIGHLIGHTS,
        ruleMessage('A project can have at most {{limit}} location highlights.', {
          limit: MAX_HIGHLIGHTS,
        }),
      )
      .default([]),
  })
  .superRefine(checkEstate);

export const projectUpdate = projectInput.safeExtend({ version: z.int().nullish() });

export const projectApproval = z.object({ version: z.int('Version is required.') });
export const projectRejection = rejectionInput.extend(projectApproval.shape);
export const projectWithdrawal = projectApproval.extend({ isWithdrawn: z.boolean() });

export const submissionQuery = pageQuery.extend({
  status: z.enum(REVIEW_TABS).optional(),
  search: optional(text('Search text', 200)).describe("Part of a project's name"),
});

export type ProjectWithdrawal = z.output<typeof projectWithdrawal>;
export type ProjectInput = z.output<typeof projectInput>;
export type SubmissionQuery = z.output<typeof submissionQuery>;
