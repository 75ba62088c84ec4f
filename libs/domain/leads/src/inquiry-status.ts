export const INQUIRY_STATUSES = ['NEW', 'IN_PROGRESS', 'RESOLVED', 'CLOSED'] as const;

export type InquiryStatus = (typeof INQUIRY_STATUSES)[number];

/** What a list can be narrowed to: one status, or the two that a summary card counts. */
export const INQUIRY_FILTERS = [...INQUIRY_STATUSES, 'PENDING', 'FINISHED'] as const;

export type InquiryFilter = (typeof INQUIRY_FILTERS)[number];

export const INQUIRY_SORTS = ['createdAt', 'name', 'property', 'status', 'followUpAt'] as const;

export type InquirySort = (typeof INQUIRY_SORTS)[number];

export const MAX_NOTE_LENGTH = 2000;

export type InquiryCounts = Record<'total' | 'pending' | 'resolved' | 'urgent', number>;

export function isPendingInquiry(status: InquiryStatus): boolean {
  return status !== 'RESOLVED' && status !== 'CLOSED';
}

export function statusesOf(filter: InquiryFilter): InquiryStatus[] {
  if (filter === 'PENDING') return INQUIRY_STATUSES.filter(isPendingInquiry);
  if (filter === 'FINISHED') return INQUIRY_STATUSES.filter((status) => !isPendingInquiry(status));
  return [filter];
}

/** The counts with `amount` more inquiries of this status; fewer if it is negative. */
export function addInquiries(
  counts: InquiryCounts,
  status: InquiryStatus,
  amount: number,
): InquiryCounts {
  const group = isPendingInquiry(status) ? 'pending' : 'resolved';
  return {
    ...counts,
    total: counts.total + amount,
    [group]: counts[group] + amount,
    urgent: counts.urgent + (status === 'NEW' ? amount : 0),
  };
}
