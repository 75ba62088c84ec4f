import type { StockListing, StockQuery } from '@agent-panel/validation/listings';
import { csvLines, writeCsv } from '@agent-panel/validation/import';
import { setImmediate } from 'node:timers/promises';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { listStock } from './own-listing-list';

const BATCH_ROWS = 250;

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

/** The list as it is filtered, oldest first, so that a listing which is added meanwhile moves no other. */
export async function* exportStock(
  db: Db,
  caller: Caller,
  agencyId: number,
  filters: StockQuery,
): AsyncGenerator<string> {
  yield writeCsv([Object.keys(COLUMNS)]);
  for (let page = 0; ; page += 1) {
    const query = { ...filters, page, size: BATCH_ROWS, sort: 'days', order: 'desc' } as const;
    const { content, last } = await listStock(db, caller, agencyId, query);
    if (content.length > 0)
      yield csvLines(
        content.map((listing) => Object.values(COLUMNS).map((cell) => String(cell(listing) ?? ''))),
      );
    if (last) return;
    await setImmediate();
  }
}
