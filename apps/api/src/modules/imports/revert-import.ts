import type { Availability } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { deleteListings, listingWithId, writeListings, type Changes } from '../listings';

/** Deletes the listings that an import added and nobody has touched since. Returns how many. */
export function removeAdded(trx: Db, importId: number): Promise<number> {
  return deleteListings(
    trx,
    sql`"importId" = ${importId} and "untouchedSinceImport" = ${importId}`,
  );
}

/**
 * Takes back an import's updates to listings that nobody has touched since. Returns how many. The
 * review state comes back with the values, as those are the very values that were reviewed. So does
 * the mark of an earlier import, which can then be undone in its turn.
 */
export async function revertUpdates(trx: Db, importId: number, actorId: number): Promise<number> {
  const updates = await trx
    .selectFrom('listingEvents')
    .select(['listingId', 'changes'])
    .where('importId', '=', importId)
    .execute();

  let reverted = 0;
  for (const { listingId, changes } of updates) {
    const columns = Object.fromEntries(
      Object.entries(JSON.parse(changes) as Changes).map(([name, [before]]) => [name, before]),
    );
    reverted += await writeListings(
      trx,
      sql`${listingWithId(listingId)} and "untouchedSinceImport" = ${importId}`,
      {
        actorId,
        cause: 'undo',
        type: (columns['availability'] as Availability | undefined) ?? 'edit',
        columns,
      },
    );
  }
  return reverted;
}
