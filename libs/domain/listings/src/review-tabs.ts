import {
  LISTING_STATUS,
  type DeveloperStatus,
  type ListingStatusId,
  type ReviewStatus,
} from './listing-status';

export const REVIEW_TABS = ['approved', 'pending', 'rejected'] as const;

export type ReviewTab = (typeof REVIEW_TABS)[number];
export type Reviewer = 'admin' | 'developer';

/** A listing is in a tab when it has this developer status and, if any are named, one of these statuses. */
export interface TabRule {
  developerApprovalStatus: DeveloperStatus;
  statusIds?: ListingStatusId[];
  /** Also in the tab: those of `statusIds` that their developer never decided. */
  withUndecided?: boolean;
}

/** One that an admin has rejected no longer waits for its developer. */
export const AWAITING_DEVELOPER: TabRule & { statusIds: ListingStatusId[] } = {
  developerApprovalStatus: 'PENDING',
  statusIds: [LISTING_STATUS.pending, LISTING_STATUS.projectPending],
};

export const TAB_RULES: Record<Reviewer, Record<ReviewTab, TabRule>> = {
  admin: {
    approved: { developerApprovalStatus: 'APPROVED', statusIds: [LISTING_STATUS.public] },
    pending: {
      developerApprovalStatus: 'APPROVED',
      statusIds: [LISTING_STATUS.pending, LISTING_STATUS.developerApproved],
    },
    rejected: {
      developerApprovalStatus: 'APPROVED',
      statusIds: [LISTING_STATUS.adminRejected],
      withUndecided: true,
    },
  },
  developer: {
    approved: {
      developerApprovalStatus: 'APPROVED',
      statusIds: [LISTING_STATUS.projectPending, LISTING_STATUS.developerApproved],
    },
    pending: AWAITING_DEVELOPER,
    rejected: { developerApprovalStatus: 'REJECTED' },
  },
};

/** The one overview card that counts this listing. */
export function overviewCard({ statusId, developerApprovalStatus }: ReviewStatus): ReviewTab {
  if (statusId === LISTING_STATUS.public) return 'approved';
  if (statusId === LISTING_STATUS.adminRejected || developerApprovalStatus === 'REJECTED')
    return 'rejected';
  return 'pending';
}
