export const LISTING_STATUS = {
  public: 1,
  pending: 8,
  adminRejected: 9,
  projectPending: 10,
  developerApproved: 11,
} as const;

export type ListingStatusId = (typeof LISTING_STATUS)[keyof typeof LISTING_STATUS];

export const LISTING_STATUS_NAMES: Record<ListingStatusId, string> = {
  [LISTING_STATUS.public]: 'Public',
  [LISTING_STATUS.pending]: 'Pending',
  [LISTING_STATUS.adminRejected]: 'Admin Rejected',
  [LISTING_STATUS.projectPending]: 'Project Pending',
  [LISTING_STATUS.developerApproved]: 'Developer Approved',
};

export const DEVELOPER_STATUSES = ['PENDING', 'APPROVED', 'REJECTED'] as const;

export type DeveloperStatus = (typeof DEVELOPER_STATUSES)[number];

/** Where a listing stands with its two reviewers. */
export interface ReviewStatus {
  statusId: ListingStatusId;
  developerApprovalStatus: DeveloperStatus;
}
