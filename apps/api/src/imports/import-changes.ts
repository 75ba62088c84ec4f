import type { Selectable } from 'kysely';
import type { Db } from '../database/tables';
import type { ListingsTable } from '../listings/listings-table';

type StoredListing = Selectable<ListingsTable>;

export interface ImportChangesTable {
  importId: number;
  listingId: number;
  /** While the listing has this version, it is as the import left it. */
  version: number;
  /** JSON: the columns that the import changed, as they were. Null if it added the listing. */
  previous: string | null;
}

/** Every edit and review raises a listing's version, so an added listing needs no row until then. */
export const AS_IMPORTED = 1;

const NOT_RESTORED = ['viewCount', 'updatedAt'];

export async function recordChange(
  trx: Db,
  importId: number,
  before: StoredListing,
): Promise<void> {
  const after = await trx
    .selectFrom('listings')
    .selectAll()
    .where('id', '=', before.id)
    .executeTakeFirstOrThrow();
  const previous = (Object.keys(after) as (keyof StoredListing)[])
    .filter((name) => after[name] !== before[name] && !NOT_RESTORED.includes(name))
    .map((name) => [name, before[name]]);
  if (previous.length === 0) return;
  await trx
    .insertInto('importChanges')
    .values({
      importId,
      listingId: before.id,
      version: after.version,
      previous: JSON.stringify(Object.fromEntries(previous)),
    })
    .execute();
}

/** The listing is again as an earlier import left it, so that one can be undone in its turn. */
async function renewEarlier(
  trx: Db,
  { listingId, addedBy }: { listingId: number; addedBy: number | null },
  { was, now }: { was: number; now: number },
): Promise<void> {
  if (was === AS_IMPORTED && addedBy !== null) {
    await trx
      .insertInto('importChanges')
      .values({ importId: addedBy, listingId, version: now, previous: null })
      .execute();
  }
  await trx
    .updateTable('importChanges')
    .set({ version: now })
    .where('listingId', '=', listingId)
    .where('version', '=', was)
    .execute();
}

/**
 * Takes back an import's updates to listings that nobody has touched since. The review state comes
 * back with the values, as those are the very values that were reviewed. Returns how many.
 */
export async function revertChanges(trx: Db, importId: number): Promise<number> {
  const changes = await trx
    .selectFrom('importChanges')
    .innerJoin('listings', 'listings.id', 'importChanges.listingId')
    .select(['listingId', 'importChanges.version', 'previous', 'listings.importId as addedBy'])
    .where('importChanges.importId', '=', importId)
    .whereRef('importChanges.version', '=', 'listings.version')
    .execute();
  const createdAt = new Date().toISOString();
  let reverted = 0;

  for (const { previous, version, ...change } of changes) {
    if (previous === null) continue;
    const before = JSON.parse(previous) as Partial<StoredListing> & { version: number };
    const { numUpdatedRows } = await trx
      .updateTable('listings')
      .set({ ...before, version: version + 1, updatedAt: createdAt })
      .where('id', '=', change.listingId)
      .where('version', '=', version)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) continue;
    await trx
      .insertInto('listingEvents')
      .values({
        listingId: change.listingId,
        type: before.availability ?? 'edit',
        reason: null,
        createdAt,
      })
      .execute();
    await renewEarlier(trx, change, { was: before.version, now: version + 1 });
    reverted += 1;
  }
  return reverted;
}
