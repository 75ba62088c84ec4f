import type { Availability } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import {
  changeableBy,
  deleteListings,
  listingsAmong,
  writeListings,
  type Changes,
} from '../listings';

const IDS_PER_STATEMENT = 1000;

/** A manager who has since stepped down no longer changes colleagues' listings. */
const untouched = (importId: number, caller: Caller): Condition =>
  sql`listings."untouchedSinceImport" = ${importId} and ${changeableBy(caller)}`;

/** Deletes the listings that an import added and nobody has touched since. Returns how many. */
export function removeAdded(trx: Db, importId: number, caller: Caller): Promise<number> {
  return deleteListings(trx, sql`"importId" = ${importId} and ${untouched(importId, caller)}`);
}

/**
 * Takes back an import's updates to listings that nobody has touched since. Returns how many. The
 * review state comes back with the values, as those are the very values that were reviewed. So does
 * the mark of an earlier import, which can then be undone in its turn.
 */
export async function revertUpdates(trx: Db, importId: number, caller: Caller): Promise<number> {
  const updates = await trx
    .selectFrom('listingEvents')
    .select(['listingId', 'changes'])
    .where('importId', '=', importId)
    .execute();

  let reverted = 0;
  for (const batch of inBatches(updates, IDS_PER_STATEMENT)) {
    const changesById = new Map(batch.map(({ listingId, changes }) => [listingId, changes]));
    const which = sql<boolean>`${listingsAmong([...changesById.keys()])} and ${untouched(importId, caller)}`;
    const author = { actorId: caller.id, cause: 'undo' } as const;
    reverted += await writeListings(trx, which, author, ({ id }) => {
      const changes = Object.entries(JSON.parse(changesById.get(id) ?? '{}') as Changes);
      const columns = Object.fromEntries(changes.map(([name, [before]]) => [name, before]));
      return { type: (columns['availability'] as Availability | undefined) ?? 'edit', columns };
    });
  }
  return reverted;
}
