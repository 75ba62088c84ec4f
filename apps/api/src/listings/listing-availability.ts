import { availabilityState, type Availability } from '@agent-panel/domain';
import { atomically } from '../database/atomically';
import type { Db } from '../database/tables';
import { availabilityColumns } from './advert-columns';

/**
 * Needs no review. It does raise the version, or an edit that was opened earlier would put the old
 * availability back unnoticed.
 */
export function changeAvailability(db: Db, id: number, availability: Availability): Promise<void> {
  const now = new Date().toISOString();
  return atomically(db, async (trx) => {
    const { numUpdatedRows } = await trx
      .updateTable('listings')
      .set((eb) => ({
        ...availabilityColumns(availabilityState(availability)),
        version: eb('version', '+', 1),
        updatedAt: now,
      }))
      .where('id', '=', id)
      .where('availability', '!=', availability)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return;
    await trx
      .insertInto('listingEvents')
      .values({ listingId: id, type: availability, reason: null, createdAt: now })
      .execute();
  });
}
