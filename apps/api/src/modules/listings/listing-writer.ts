import type { ChangeCause } from '@agent-panel/validation/listings';
import { sql, type Expression, type SqlBool } from 'kysely';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { announcement } from '../../platform/modules/announcement';
import { changesBetween, type Changes } from '../estates';
import { passOnChanges, passOnWithoutEvents } from './follow-changes';
import type { ListingEventsTable } from './listing-events-table';
import type { StoredListing } from './listings-table';

/** At two values for each column of each, this stays within what SQLite can bind. */
const ROWS_PER_STATEMENT = 200;

/** These leave the advert as it is, so an open edit and an import's undo stay good. */
const NO_REVISIONS: ChangeCause[] = ['agency', 'photo-copy', 'address', 'permit'];

export type Columns = Partial<Omit<StoredListing, 'id' | 'version' | 'updatedAt'>>;

/** Who changes a listing, and through what. */
export interface Author {
  /** Null when the site itself does. */
  actorId: number | null;
  cause: ChangeCause;
  /** With the cause `import`. */
  importId?: number;
}

export interface Write {
  type: ListingEventsTable['type'];
  reason?: string | null;
  columns: Columns;
  /** Given for an event about a pending edit: see the column of this name. */
  proposed?: Changes;
}

export const listingWithId = (id: number): Expression<SqlBool> => sql`listings.id = ${id}`;
export const listingsAmong = (ids: number[]): Expression<SqlBool> =>
  sql`listings.id in (${sql.join(ids)})`;

/** For each column that changes in any of the rows, an expression that gives each row its own value. */
function assignments(
  rows: { listingId: number; changes: Changes }[],
): Record<string, Expression<unknown>> {
  const names = new Set(rows.flatMap(({ changes }) => Object.keys(changes)));
  return Object.fromEntries(
    [...names].map((name) => {
      const cases = rows.flatMap(({ listingId, changes: { [name]: change } }) =>
        change ? { listingId, value: change[1] } : [],
      );
      const isUniform =
        cases.length === rows.length && new Set(cases.map(({ value }) => value)).size === 1;
      if (isUniform) return [name, sql.val(cases[0]?.value)];
      const whens = cases.map(({ listingId, value }) => sql`when ${listingId} then ${value}`);
      return [name, sql`case id ${sql.join(whens, sql` `)} else ${sql.ref(name)} end`];
    }),
  );
}

/**
 * The one way in which stored listings change, one or thousands at a time. `decide` gets each as it
 * is once it is locked. Each gets an event with the actor, the time, and its values before and after.
 * One for which `decide` gives null is left alone. Call it in a transaction. Returns how many it found.
 */
export async function writeListings(
  trx: Db,
  which: Expression<SqlBool>,
  author: Author,
  decide: (listing: StoredListing) => Write | null,
): Promise<number> {
  const isRevision = !NO_REVISIONS.includes(author.cause);
  const mark = isRevision && { untouchedSinceImport: author.importId ?? null };
  const createdAt = new Date().toISOString();

  // Both databases lock the rows for an update, so what is read next is what gets replaced.
  const locked = await trx
    .updateTable('listings')
    .set({ version: sql.ref('version') })
    .where(which)
    .returning('id')
    .execute();

  for (const batch of inBatches(locked, ROWS_PER_STATEMENT)) {
    const inBatch = listingsAmong(batch.map(({ id }) => id));
    const rows = await trx.selectFrom('listings').selectAll().where(inBatch).execute();
    const events = rows.flatMap((listing) => {
      const write = decide(listing);
      if (!write) return [];
      const { type, reason = null, columns } = write;
      const proposed = write.proposed ? JSON.stringify(write.proposed) : null;
      const changes = changesBetween(listing, { ...mark, ...columns });
      return { ...author, listingId: listing.id, type, reason, changes, proposed, createdAt };
    });
    if (events.length === 0) continue;
    await trx
      .updateTable('listings')
      .set({
        ...assignments(events),
        version: sql`version + ${sql.lit(isRevision ? 1 : 0)}`,
        ...(author.cause !== 'agency' && author.actorId !== null && { updatedAt: createdAt }),
      })
      .where(listingsAmong(events.map(({ listingId }) => listingId)))
      .execute();
    const recorded = await trx
      .insertInto('listingEvents')
      .values(events.map((event) => ({ ...event, changes: JSON.stringify(event.changes) })))
      .returning(['id', 'listingId'])
      .execute();
    await passOnChanges.queue(trx, {
      listingIds: recorded.map(({ listingId }) => listingId),
      eventIds: recorded.map(({ id }) => id),
    });
  }
  return locked.length;
}

/** Announced before they go, with their private details and documents. */
export const listingsDeleting = announcement<{ which: Expression<SqlBool> }>();

/** Their events and FAQs go with them. Returns how many. */
export async function deleteListings(trx: Db, which: Expression<SqlBool>): Promise<number> {
  await listingsDeleting.announce(trx, { which });
  const deleted = await trx.deleteFrom('listings').where(which).returning('id').execute();
  await passOnWithoutEvents(trx, deleted);
  return deleted.length;
}

/** For a listing that has gained records of its own: undoing the import that added it now leaves it. */
export async function keepDespiteUndo(trx: Db, id: number): Promise<void> {
  await trx
    .updateTable('listings')
    .set({ untouchedSinceImport: null })
    .where('id', '=', id)
    .whereRef('untouchedSinceImport', '=', 'importId')
    .execute();
}
