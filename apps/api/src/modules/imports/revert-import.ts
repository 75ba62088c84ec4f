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
import { revertDetails } from '../owners';
import { forgetOwners } from '../people';
import { isOtherwiseUnchanged } from './private-columns';

const IDS_PER_STATEMENT = 1000;

/** A manager who has since stepped down no longer changes colleagues' listings. */
const untouched = (importId: number, caller: Caller): Condition =>
  sql`listings."untouchedSinceImport" = ${importId} and ${changeableBy(caller)}`;

/** Deletes the listings that an import added and nobody has touched since. Returns how many. */
export async function removeAdded(trx: Db, importId: number, caller: Caller): Promise<number> {
  const added: Condition = sql`"importId" = ${importId} and ${untouched(importId, caller)}`;
  await forgetOwners(trx, added);
  return deleteListings(trx, added);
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

  // Before the listings lose the import's mark.
  await revertDetails(trx, caller, importId, untouched(importId, caller));
  let reverted = await revertDetails(
    trx,
    caller,
    importId,
    isOtherwiseUnchanged(sql.val(importId)),
  );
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
