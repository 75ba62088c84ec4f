import {
  availabilityState,
  endsWithOffer,
  LISTING_STATUS,
  transition,
  type ListingEvent,
  type ReviewState,
} from '@agent-panel/domain/listings';
import { changesBetween, revisionOf } from '../estates';
import { availabilityColumns } from './advert-columns';
import type { Columns, Write } from './listing-writer';
import type { PendingEditColumns, StoredListing } from './listings-table';

export const NO_PENDING_EDIT: PendingEditColumns = {
  revision: null,
  revisionStatusId: null,
  revisionDeveloperStatus: null,
  revisionReason: null,
};

/** A pending edit goes through the same lifecycle as a listing. Null if there is none. */
export function pendingEditState(listing: StoredListing): ReviewState | null {
  const { revisionStatusId: statusId, revisionDeveloperStatus: developerApprovalStatus } = listing;
  if (statusId === null || developerApprovalStatus === null) return null;
  return {
    statusId,
    developerApprovalStatus,
    approvedTime: null,
    developerApprovedTime: null,
    rejectedOrBlockReason: null,
    developerRejectReason: null,
  };
}

const endsAvailability = (listing: StoredListing, { saleTypeId }: Columns): boolean =>
  saleTypeId !== undefined && endsWithOffer(listing.availability, listing.saleTypeId, saleTypeId);

/** What the listing takes on when its pending edit is applied. */
function pendingColumns(listing: StoredListing): Columns {
  const columns = revisionOf(listing);
  return endsAvailability(listing, columns)
    ? { ...columns, ...availabilityColumns(availabilityState('available')) }
    : columns;
}

/** The listing as its agent last sent it. */
export const withPendingEdit = <Row extends StoredListing>(listing: Row): Row =>
  listing.revision === null ? listing : { ...listing, ...pendingColumns(listing) };

function editedState(state: ReviewState, { projectId }: StoredListing): ReviewState {
  const context = { inProject: projectId !== null, now: new Date().toISOString() };
  const move = transition(state, { type: 'edit' }, context);
  return move.allowed ? move.state : state;
}

function holdBeside(listing: StoredListing, wanted: Columns): Write | null {
  // Availability needs no review, unless it only follows from a change between sale and rent.
  const { availability, isSold, isActive, ...content } = wanted;
  const onlyFollows = availability === 'available' && endsAvailability(listing, content);
  const atOnce = onlyFollows ? {} : { availability, isSold, isActive };
  const proposed = changesBetween(listing, content);
  const values = Object.entries(proposed).map(([name, [, value]]) => [name, value]);

  if (values.length > 0) {
    const { statusId, developerApprovalStatus } = editedState(listing, listing);
    const pending = {
      revision: JSON.stringify(Object.fromEntries(values)),
      revisionStatusId: statusId,
      revisionDeveloperStatus: developerApprovalStatus,
    };
    return { type: 'edit', columns: { ...atOnce, ...pending }, proposed };
  }
  if (listing.revision !== null)
    return { type: 'edit', columns: { ...atOnce, ...NO_PENDING_EDIT }, proposed };
  if (Object.keys(changesBetween(listing, atOnce)).length === 0) return null;
  return { type: availability ?? listing.availability, columns: atOnce };
}

/**
 * What an edit writes. It adds to any edit that is pending. With `keepLive`, the two wait beside an
 * approved listing; otherwise they replace the listing, which goes back to review. The caller
 * checks that the reference is free: see `prepareEdits`.
 */
export function editOf(listing: StoredListing, content: Columns, keepLive = false): Write | null {
  const sent = Object.entries(content).filter(([, value]) => value !== undefined);
  const wanted = { ...pendingColumns(listing), ...Object.fromEntries(sent) };
  if (keepLive && listing.statusId === LISTING_STATUS.public) return holdBeside(listing, wanted);
  const columns = { ...wanted, ...NO_PENDING_EDIT, ...editedState(listing, listing) };
  return { type: 'edit', columns };
}

/** What a decision on a pending edit writes, given the state that it leads to. */
export function reviewOfEdit(
  listing: StoredListing,
  event: ListingEvent,
  state: ReviewState,
): Write {
  const columns =
    event.type === 'admin-approve'
      ? { ...pendingColumns(listing), ...NO_PENDING_EDIT }
      : {
          revisionStatusId: state.statusId,
          revisionDeveloperStatus: state.developerApprovalStatus,
          ...('reason' in event && { revisionReason: event.reason }),
        };
  return { ...event, columns, proposed: {} };
}
