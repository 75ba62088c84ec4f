import { LISTING_STATUS_NAMES, permitProblem } from '@agent-panel/domain/listings';
import type { Listing } from '@agent-panel/validation/listings';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { describeChanges, revisionChanges, type Translate } from '../estates';
import { findPermitHolder } from './listing-permits';
import { isInsider } from './listing-visibility';
import type { ListingRow } from './listings-table';
import { pendingEditState, withPendingEdit } from './pending-edits';
import { presentListing } from './present-listing';

/** Who asks, and in what language. A request is one. */
export interface Reader {
  caller: Caller | null;
  translate: Translate;
}

async function presentPendingEdit(
  db: Db,
  reader: Reader,
  row: ListingRow,
): Promise<Listing['pendingEdit']> {
  const state = pendingEditState(row);
  if (!state) return null;
  const permitSharedWith = await findPermitHolder(db, row);
  return {
    listingStatus: { id: state.statusId, name: LISTING_STATUS_NAMES[state.statusId] },
    developerApprovalStatus: state.developerApprovalStatus,
    reason: row.revisionReason,
    permitProblem: permitProblem({ ...withPendingEdit(row), permitSharedWith }, new Date()),
    changes: describeChanges(revisionChanges(row), (text) => reader.translate(text)),
  };
}

/** For its agent and reviewers, a listing comes with its pending edit. */
export async function presentForCaller(
  db: Db,
  reader: Reader,
  row: ListingRow,
  permitSharedWith: number | undefined,
): Promise<Listing> {
  const listing = presentListing(row, reader.caller, permitSharedWith);
  if (isInsider(reader.caller, row))
    listing.pendingEdit = await presentPendingEdit(db, reader, row);
  return listing;
}

/** The listing as its agent last sent it. */
export async function presentLastSent(db: Db, reader: Reader, row: ListingRow): Promise<Listing> {
  const holder = await findPermitHolder(db, row);
  const listing = presentListing(withPendingEdit(row), reader.caller, holder);
  return { ...listing, pendingEdit: await presentPendingEdit(db, reader, row) };
}
