import type { Inquiry, InquiryListing } from '@agent-panel/validation/leads';
import { sql } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import {
  visibleListings,
  changeableBy,
  inStockOf,
  isLive,
  owns,
  presentListing,
  type ListingRow,
} from '../listings';

/** An agent's own listings, and their colleagues' live ones. */
export const offerableBy = (agent: Caller): Condition =>
  sql`(${changeableBy(agent)} or (${inStockOf(agent)} and ${isLive()}))`;

/** The listing that an agent names for a lead, which may be none. */
export async function chosenListing(
  db: Db,
  agent: Caller,
  id: number | null,
): Promise<ListingRow | undefined> {
  if (id === null) return undefined;
  return visibleListings(db, agent)
    .where('listings.id', '=', id)
    .where(offerableBy(agent))
    .executeTakeFirstOrThrow(() =>
      badField('propertyId', "Choose one of your own or your firm's properties."),
    );
}

export async function listingOf(
  db: Db,
  caller: Caller,
  { propertyId }: Inquiry,
): Promise<InquiryListing | null> {
  if (propertyId === null) return null;
  const row = await visibleListings(db, caller)
    .where('listings.id', '=', propertyId)
    .executeTakeFirst();
  if (!row) return null;
  return {
    ...presentListing(row, caller),
    isPublic: row.isPublic === 1,
    isOwn: owns(caller, row),
  };
}
