import type { PrivateDetailsInput } from '@agent-panel/validation/deals';
import {
  isPrivate,
  PRIVATE_COLUMNS,
  type ListingValues,
  type Mapping,
  type StoredColumn,
} from '@agent-panel/validation/import';
import { sql, type Expression } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { importDetails } from '../owners';

export interface DetailsUpdate {
  id: number;
  details: PrivateDetailsInput;
}

/** The private details that the row changes or, for a new listing, fills. Null if there are none. */
export function detailsIn(
  values: ListingValues,
  changed?: StoredColumn[],
): PrivateDetailsInput | null {
  const filled =
    changed?.filter(isPrivate) ?? PRIVATE_COLUMNS.filter((name) => values[name] !== null);
  return filled.length > 0 ? Object.fromEntries(filled.map((name) => [name, values[name]])) : null;
}

/** An owner who was typed for every row must not stay in the import's record, where no erasure looks. */
export const withoutPrivate = (fixedValues: Mapping): Mapping =>
  Object.fromEntries(Object.entries(fixedValues).filter(([name]) => !isPrivate(name)));

/** Call it once the import's new listings are stored. */
export async function storeDetails(
  trx: Db,
  importId: number,
  added: { number: number; values: ListingValues }[],
  updates: DetailsUpdate[],
): Promise<void> {
  const byRow = new Map<number | null, PrivateDetailsInput | null>(
    added.map(({ number, values }) => [number, detailsIn(values)]),
  );
  const listings = [...byRow.values()].some(Boolean)
    ? await trx
        .selectFrom('listings')
        .select(['id', 'importRow'])
        .where('importId', '=', importId)
        .orderBy('id')
        .execute()
    : [];
  const filled = listings.flatMap(({ id, importRow }) => {
    const details = byRow.get(importRow);
    return details ? { id, details } : [];
  });
  await importDetails(trx, importId, [...filled, ...updates]);
}

/** The listings that an import neither added nor revised, so that it can have changed only their private details. */
export const isOtherwiseUnchanged = (importId: Expression<unknown>): Condition => sql`(
  coalesce(listings."importId", 0) <> ${importId}
  and not exists (select 1 from "listingEvents" where "listingEvents"."listingId" = listings.id and "listingEvents"."importId" = ${importId}))`;
