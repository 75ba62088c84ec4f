import type { Inquiry, InquiryListing } from '@agent-panel/validation/leads';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { visibleListings, changeableBy, owns, presentListing, type ListingRow } from '../listings';

/** The listing that an agent names for a lead, which may be none. */
export async function chosenListing(
  db: Db,
  agent: Caller,
  id: number | null,
): Promise<ListingRow | undefined> {
  if (id === null) return undefined;
  return visibleListings(db, agent)
    .where('listings.id', '=', id)
    .where(changeableBy(agent))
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
    isOwn: owns(caller, row),
  };
}
