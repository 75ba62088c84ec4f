import type { ChangeCause } from '@agent-panel/validation/listings';
import { sql, type Expression, type Selectable, type SqlBool } from 'kysely';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import type { Changes, ListingEventsTable } from './listing-events-table';
import type { ListingsTable } from './listings-table';

const ROWS_PER_STATEMENT = 500;

type Columns = Partial<Omit<Selectable<ListingsTable>, 'id' | 'version' | 'updatedAt'>>;

/** Who changes a listing, and through what. */
export interface Author {
  actorId: number;
  cause: ChangeCause;
  /** With the cause `import`. */
  importId?: number;
}

interface Write extends Author {
  type: ListingEventsTable['type'];
  reason?: string | null;
  columns: Columns;
}

export const listingWithId = (id: number): Expression<SqlBool> => sql`listings.id = ${id}`;

function changesTo(before: Columns, after: Columns): Changes {
  return Object.fromEntries(
    (Object.keys(after) as (keyof Columns)[])
      .filter((name) => before[name] !== after[name])
      .map((name) => [name, [before[name] ?? null, after[name] ?? null]]),
  );
}

/**
 * The one way in which stored listings change, one or thousands at a time. Each gets an event with
 * the actor, the time, and its values before and after. Call it in a transaction. Returns how many.
 */
export async function writeListings(
  trx: Db,
  which: Expression<SqlBool>,
  { type, reason = null, columns: given, ...author }: Write,
): Promise<number> {
  // A change of owner leaves the advert as it is, so an open edit and an import's undo stay good.
  const isRevision = author.cause !== 'agency';
  const columns: Columns = {
    ...(isRevision && { untouchedSinceImport: author.importId ?? null }),
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };

  // Both databases lock the rows for an update, so what is read here is what gets replaced.
  const rows = await trx
    .updateTable('listings')
    .set({ version: sql.ref('version') })
    .where(which)
    .returning(['id', ...(Object.keys(columns) as (keyof Columns)[])])
    .execute();

  const createdAt = new Date().toISOString();
  for (const batch of inBatches(rows, ROWS_PER_STATEMENT)) {
    await trx
      .updateTable('listings')
      .set(columns)
      .$if(isRevision, (update) => update.set({ version: sql`version + 1`, updatedAt: createdAt }))
      .where(
        'id',
        'in',
        batch.map(({ id }) => id),
      )
      .execute();
    await trx
      .insertInto('listingEvents')
      .values(
        batch.map((before) => ({
          ...author,
          listingId: before.id,
          type,
          reason,
          changes: JSON.stringify(changesTo(before, columns)),
          createdAt,
        })),
      )
      .execute();
  }
  return rows.length;
}

/** Their events and FAQs go with them. Returns how many. */
export async function deleteListings(db: Db, which: Expression<SqlBool>): Promise<number> {
  const { numDeletedRows } = await db.deleteFrom('listings').where(which).executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** A view is no change to the listing: it has no event, and `version` and `updatedAt` stay. */
export async function countView(db: Db, id: number): Promise<void> {
  await db
    .updateTable('listings')
    .set((eb) => ({ viewCount: eb('viewCount', '+', 1) }))
    .where('id', '=', id)
    .execute();
}
