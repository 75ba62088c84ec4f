import { allOf, anyOf, contains, equals, oneOf } from '@agent-panel/api-client';
import {
  isRejected,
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
  const waits = (subject: string): string =>
    allOf(
      equals(`${subject}developerApprovalStatus`, developerApprovalStatus),
      oneOf(`${subject}listingStatus.id`, statusIds),
    );
  return anyOf(waits(''), waits('pendingEdit.'));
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

export interface QueueSource {
  agentId?: number;
  importId?: number;
}

export function queueFilter(
  reviewer: Reviewer,
  accountId: number,
  tab: ReviewTab,
  text: string,
  { agentId, importId, firmId }: QueueSource & { firmId?: number | null } = {},
): string {
  return allOf(
    reviewer === 'developer' && equals('project.developerId', accountId),
    typeof firmId === 'number' && equals('firmId', firmId),
    FILTERS[reviewer][tab],
    agentId !== undefined && equals('agentId', agentId),
    importId !== undefined && equals('importId', importId),
    contains('keywords', text),
  );
}

/** What a decision is about: the edit that waits beside a public listing, or else the listing. */
export function underReview(listing: Listing): Listing | NonNullable<Listing['pendingEdit']> {
  const { pendingEdit } = listing;
  return pendingEdit && !isRejected(pendingEdit) ? pendingEdit : listing;
}

/** Asks the server's own rule, so that no button leads to a refusal. */
export function canDecide(
  reviewer: Reviewer,
  decision: 'approve' | 'reject',
  listing: Listing,
): boolean {
  const { listingStatus, developerApprovalStatus } = underReview(listing);
  const state = {
    ...listing,
    statusId: listingStatus.id,
    developerApprovalStatus,
    rejectedOrBlockReason: null,
    developerRejectReason: null,
  };
  const context = { inProject: listing.project !== null, now: listing.updatedAt };
  return transition(state, { type: `${reviewer}-${decision}`, reason: '' }, context).allowed;
}
