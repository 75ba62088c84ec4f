import { overviewCard } from './review-tabs';
import type { DeveloperStatus, ListingStatusId } from './listing-status';

/** Where a listing, or an edit that waits beside it, stands in an answer of the API. */
export interface AnsweredStatus {
  listingStatus: { id: ListingStatusId };
  developerApprovalStatus: DeveloperStatus;
}

export function isRejected({ listingStatus, developerApprovalStatus }: AnsweredStatus): boolean {
  return overviewCard({ statusId: listingStatus.id, developerApprovalStatus }) === 'rejected';
}
