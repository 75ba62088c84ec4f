import { allOf, contains, equals, oneOf } from '@agent-panel/api-client';
import {
  LISTING_STATUS,
  TAB_RULES,
  transition,
  type Reviewer,
  type ReviewTab,
} from '@agent-panel/domain';
import type { Listing } from '@agent-panel/validation';

const developerStatus = (status: string): string => equals('developerApprovalStatus', status);

const FILTERS: Record<Reviewer, Record<ReviewTab, string>> = {
  admin: {
    pending: allOf(
      developerStatus('APPROVED'),
      oneOf('listingStatus.id', TAB_RULES.admin.pending.statusIds ?? []),
    ),
    approved: equals('listingStatus.id', LISTING_STATUS.public),
    rejected: equals('listingStatus.id', LISTING_STATUS.adminRejected),
  },
  developer: {
    // One that an admin has rejected no longer waits for its developer.
    pending: allOf(developerStatus('PENDING'), `listingStatus.id!=${LISTING_STATUS.adminRejected}`),
    approved: developerStatus('APPROVED'),
    rejected: developerStatus('REJECTED'),
  },
};

export function queueFilter(
  reviewer: Reviewer,
  accountId: number,
  tab: ReviewTab,
  text: string,
): string {
  return allOf(
    reviewer === 'developer' && equals('project.developerId', accountId),
    FILTERS[reviewer][tab],
    contains('keywords', text),
  );
}

/** Asks the server's own rule, so that no button leads to a refusal. */
export function canDecide(
  reviewer: Reviewer,
  decision: 'approve' | 'reject',
  listing: Listing,
): boolean {
  const state = {
    ...listing,
    statusId: listing.listingStatus.id,
    rejectedOrBlockReason: null,
    developerRejectReason: null,
  };
  const context = { inProject: listing.project !== null, now: listing.updatedAt };
  return transition(state, { type: `${reviewer}-${decision}`, reason: '' }, context).allowed;
}
