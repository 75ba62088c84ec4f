import type { StockListing, StockQuery } from '@agent-panel/validation/listings';
import { csvLines, writeCsv } from '@agent-panel/validation/import';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { allStock } from './own-listing-list';

const COLUMNS: Record<string, (listing: StockListing) => string | number | null> = {
  Reference: ({ reference }) => reference,
  Agent: ({ agentName }) => agentName,
  Name: ({ name }) => name,
  Address: ({ address }) => address,
  Bedrooms: ({ numOfBedrooms }) => numOfBedrooms,
  'Size (sqft)': ({ landArea }) => landArea,
  'Price (AED)': ({ amount }) => amount || null,
  'Rental Period': ({ rentalPeriod }) => rentalPeriod,
  State: ({ state }) => state,
  Availability: ({ availability }) => availability,
  'Permit Number': ({ permitNumber }) => permitNumber,
  'Permit Expiry': ({ permitExpiry }) => permitExpiry,
  Views: ({ viewCount }) => viewCount,
  Leads: ({ leadCount }) => leadCount,
  'Days Listed': ({ daysListed }) => daysListed,
};

/** The list as it is filtered. */
export async function* exportStock(
  db: Db,
  caller: Caller,
  agencyId: number,
  filters: StockQuery,
): AsyncGenerator<string> {
  yield writeCsv([Object.keys(COLUMNS)]);
  for await (const listings of allStock(db, caller, agencyId, filters))
    yield csvLines(
      listings.map((listing) => Object.values(COLUMNS).map((cell) => String(cell(listing) ?? ''))),
    );
}
