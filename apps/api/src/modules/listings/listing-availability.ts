import { availabilityState, type Availability } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { availabilityColumns } from './advert-columns';
import { listingWithId, writeListings, type Author } from './listing-writer';

/**
 * Needs no review. It does raise the version, or an edit that was opened earlier would put the old
 * availability back unnoticed.
 */
export async function changeAvailability(
  db: Db,
  id: number,
  availability: Availability,
  author: Author,
): Promise<void> {
  await atomically(db, (trx) =>
    writeListings(
      trx,
      sql`${listingWithId(id)} and availability <> ${availability}`,
      author,
      () => ({
        type: availability,
        columns: availabilityColumns(availabilityState(availability)),
      }),
    ),
  );
}
