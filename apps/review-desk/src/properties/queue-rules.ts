import { allOf, contains, equals, oneOf } from '@agent-panel/api-client';
import {
  LISTING_STATUS,
  TAB_RULES,
  transition,
  type Reviewer,
  type ReviewTab,
} from '@agent-panel/domain/listings';
import type { Listing } from '@agent-panel/validation/listings';

const developerStatus = (status: string): string => equals('developerApprovalStatus', status);

function pendingFor(reviewer: Reviewer): string {
  const { developerApprovalStatus, statusIds = [] } = TAB_RULES[reviewer].pending;
  return allOf(developerStatus(developerApprovalStatus), oneOf('listingStatus.id', statusIds));
}

const FILTERS: Record<Reviewer, Record<ReviewTab, string>> = {
  admin: {
    pending: pendingFor('admin'),
    approved: equals('listingStatus.id', LISTING_STATUS.public),
    rejected: equals('listingStatus.id', LISTING_STATUS.adminRejected),
  },
  developer: {
    pending: pendingFor('developer'),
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
