import { LISTING_STATUS } from '@agent-panel/domain/listings';
import { pendingEditState, withPendingEdit, type StoredListing } from '../../listings';

/** The columns that mend a field, where they are not just the one of its name. */
const COLUMNS: Record<string, (keyof StoredListing)[]> = {
  area: ['areaId', 'address'],
  saleType: ['saleTypeId'],
  propertyCategory: ['propertyCategoryId'],
  propertyFurnishingStatus: ['furnishingStatusId'],
  offeringType: ['offeringTypeId', 'offPlanSale'],
  offPlanSale: ['offeringTypeId', 'offPlanSale'],
  mainImageURL: ['mainImageURL', 'media'],
  downPayment: ['downPayment', 'paymentPlans'],
  permitAuthority: ['permitNumber'],
};

/** Whether an edit of this field waits for a reviewer. */
export function awaitingReview(listing: StoredListing, field: string | null): boolean {
  const edit = pendingEditState(listing);
  if (!field || !edit) return false;
  if (edit.statusId === LISTING_STATUS.adminRejected || edit.developerApprovalStatus === 'REJECTED')
    return false;
  const edited = withPendingEdit(listing);
  const columns = COLUMNS[field] ?? [field as keyof StoredListing];
  return columns.some((name) => edited[name] !== listing[name]);
}
