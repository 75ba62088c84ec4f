import { findReference } from '@agent-panel/domain/core';
import { permitProblem, termsThatApply } from '@agent-panel/domain/listings';
import type { Listing, PaymentPlan } from '@agent-panel/validation/listings';
import type { Caller } from '../../platform/access/caller';
import { presentEstate, presentHighlights, presentMedia, presentType } from '../estates';
import { isInsider } from './listing-visibility';
import type { ListingRow } from './listings-table';

export function presentListing(
  stored: ListingRow,
  caller: Caller | null,
  permitSharedWith: number | null = null,
): Listing {
  const row = termsThatApply(stored);
  const insider = isInsider(caller, row);
  // Spreading an object of this many fields is slow.
  return Object.assign(presentEstate(row), {
    projectIdOfThis: row.projectId,
    project: row.projectId === null ? null : { id: row.projectId, name: row.projectName ?? '' },
    isSold: row.isSold === 1,
    isActive: row.isActive === 1,
    isPublic: row.isPublic === 1,
    isDeveloperApproved: row.developerApprovalStatus === 'APPROVED',
    propertyType: presentType(row),
    offeringType: findReference('offeringTypes', row.offeringTypeId),
    propertyMedia: presentMedia(row.media),
    paymentPlans: JSON.parse(row.paymentPlans) as PaymentPlan[],
    locationHighlights: [
      ...presentHighlights(row.projectHighlights, true),
      ...presentHighlights(row.highlights, false),
    ],
    originalPrice: insider ? row.originalPrice : null,
    amountPaid: insider ? row.amountPaid : null,
    rejectedOrBlockReason: insider ? row.rejectedOrBlockReason : undefined,
    developerRejectReason: insider ? row.developerRejectReason : undefined,
    ...(insider && {
      firmId: row.firmId,
      permitSharedWith,
      permitProblem: permitProblem({ ...row, permitSharedWith }, new Date()),
    }),
  });
}
