import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { visibleListings } from './listing-queries';
import type { ListingRow } from './listings-table';

/** As the public sees it. */
function findShownListing(db: Db, id: number): Promise<ListingRow | undefined> {
  return visibleListings(db, null).where('listings.id', '=', id).executeTakeFirst();
}

export async function requireShownListing(db: Db, id: number): Promise<ListingRow> {
  const listing = await findShownListing(db, id);
  if (!listing) throw notFound('Property');
  return listing;
}
