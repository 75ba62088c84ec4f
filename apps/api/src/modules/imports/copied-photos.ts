import type { PhotoCopy } from '@agent-panel/validation/import';
import { sql, type Generated } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';

/** A linked picture of a listing, with its copy or the reason why it has none. */
export interface CopiedPhotosTable {
  id: Generated<number>;
  importId: number;
  listingId: number;
  source: string;
  copy: string | null;
  /** JSON: a message. */
  failure: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    copiedPhotos: CopiedPhotosTable;
  }
}

/** The listings that an import added or changed. */
export const listingsOfImport = (id: number): Condition =>
  sql`listings.id in (
    select added.id from listings added where added."importId" = ${id}
    union select "listingId" from "listingEvents" where "listingEvents"."importId" = ${id})`;

/** By listing, and then by link. */
export async function copiesOf(
  db: Db,
  listingIds: number[],
): Promise<Map<number, Record<string, string>>> {
  const rows = await db
    .selectFrom('copiedPhotos')
    .select(['listingId', 'source', 'copy'])
    .where('listingId', 'in', listingIds)
    .execute();
  const copies = new Map<number, Record<string, string>>();
  for (const { listingId, source, copy } of rows)
    if (copy) copies.set(listingId, { ...copies.get(listingId), [source]: copy });
  return copies;
}

export async function photoProgress(
  db: Db,
  {
    id,
    photoState,
    photoCursor,
  }: { id: number; photoState: PhotoCopy['state'] | null; photoCursor: number },
): Promise<PhotoCopy | null> {
  if (!photoState) return null;
  const listings = await db
    .selectFrom('listings')
    .select(({ fn }) => [
      fn.countAll<number>().as('listings'),
      fn.countAll<number>().filterWhere('id', '<=', photoCursor).as('listingsDone'),
    ])
    .where(listingsOfImport(id))
    .executeTakeFirstOrThrow();
  const photos = await db
    .selectFrom('copiedPhotos')
    .select(({ fn }) => [
      fn.count<number>('copy').as('copied'),
      fn.count<number>('failure').as('failed'),
    ])
    .where('importId', '=', id)
    .executeTakeFirstOrThrow();
  return { state: photoState, ...listings, ...photos };
}
