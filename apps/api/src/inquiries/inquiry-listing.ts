import type { Inquiry, InquiryListing } from '@agent-panel/validation';
import type { Caller } from '../access/caller';
import type { Db } from '../database/tables';
import { badField } from '../http/http-error';
import { visibleListings } from '../listings/listing-queries';
import type { ListingRow } from '../listings/listings-table';
import { presentListing } from '../listings/present-listing';

/** The listing that an agent names for a lead, which may be none. */
export async function chosenListing(
  db: Db,
  agent: Caller,
  id: number | null,
): Promise<ListingRow | undefined> {
  if (id === null) return undefined;
  return visibleListings(db, agent)
    .where('listings.id', '=', id)
    .where('listings.agentId', '=', agent.id)
    .executeTakeFirstOrThrow(() => badField('propertyId', 'Choose one of your own properties.'));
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
    isOwn: row.agentId === caller.id,
  };
}
