import { LISTING_STATUS, type ListingStatusId } from './listing-status';
import type { ReviewTab } from './review-tabs';

/** Where the last thing that a developer sent stands: a new project, or an edit of an approved one. */
export const PROJECT_REVIEW_STATUS = {
  approved: LISTING_STATUS.public,
  pending: LISTING_STATUS.pending,
  rejected: LISTING_STATUS.adminRejected,
} as const satisfies Record<ReviewTab, ListingStatusId>;

export function projectReviewTab(statusId: ListingStatusId): ReviewTab {
  if (statusId === PROJECT_REVIEW_STATUS.approved) return 'approved';
  return statusId === PROJECT_REVIEW_STATUS.rejected ? 'rejected' : 'pending';
}
