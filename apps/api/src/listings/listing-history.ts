import type { Availability, ListingEvent } from '@agent-panel/domain';
import type { ListingHistory } from '@agent-panel/validation';
import type { Generated } from 'kysely';
import type { Caller } from '../access/caller';
import type { Db } from '../database/tables';
import { HttpError } from '../http/http-error';
import { notify } from '../notifications/notification-store';
import { findListing } from './listing-queries';
import { isInsider } from './listing-visibility';
import type { ListingRow } from './listings-table';

export interface ListingEventsTable {
  id: Generated<number>;
  listingId: number;
  type: ListingEvent['type'] | Availability;
  reason: string | null;
  createdAt: string;
}

/** Adds the event to the listing's history, and tells its agent of a reviewer's decision. */
export async function recordEvent(
  trx: Db,
  listing: ListingRow,
  event: ListingEvent,
  createdAt: string,
): Promise<void> {
  const reason = 'reason' in event ? event.reason : null;
  await trx
    .insertInto('listingEvents')
    .values({ listingId: listing.id, type: event.type, reason, createdAt })
    .execute();
  if (event.type === 'edit') return;
  await notify(trx, listing.agentId, {
    kind: event.type,
    subjectId: listing.id,
    subjectName: listing.name,
    detail: reason,
  });
}

/** Newest first. The submission needs no row, which spares an import one for each listing. */
export async function readHistory(db: Db, caller: Caller, id: number): Promise<ListingHistory> {
  const listing = await findListing(db, caller, id);
  if (!isInsider(caller, listing))
    throw new HttpError(403, "A property's history is for its agent and its reviewers.");
  const events = await db
    .selectFrom('listingEvents')
    .select(['type', 'reason', 'createdAt'])
    .where('listingId', '=', id)
    .orderBy('id', 'desc')
    .execute();
  return [...events, { type: 'submit', reason: null, createdAt: listing.createdAt }];
}
