import type { Db } from '../../platform/database/tables';

/** For the demo, whose listings are all made at once: it was submitted and reviewed at this time instead. */
export async function backdateListing(db: Db, id: number, time: Date): Promise<void> {
  const at = time.toISOString();
  const listing = db.updateTable('listings').where('id', '=', id);
  await listing.set({ createdAt: at, updatedAt: at }).execute();
  for (const column of ['approvedTime', 'developerApprovedTime'] as const)
    await listing.set(column, at).where(column, 'is not', null).execute();
  await db
    .updateTable('listingEvents')
    .set({ createdAt: at })
    .where('listingId', '=', id)
    .execute();
}
