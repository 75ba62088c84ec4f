import type { Affiliated } from '@agent-panel/domain/core';
import type { ListingFilter } from '@agent-panel/validation/portals';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../../platform/database/tables';
import { notFound } from '../../../platform/http/http-error';
import type { Condition } from '../../../platform/search/filter-to-sql';
import { asFlag, changeableBy, matchesSearch } from '../../listings';
import { advertiserOf } from '../advertisers';
import { holdsOf } from './causes';

function isShown({ show, cause }: ListingFilter, ownerId: number): Condition {
  const ticked = sql`select "listingId" from "portalTicks" where "ownerId" = ${ownerId} and portals <> '[]'`;
  const held = sql`select "listingId" from ${holdsOf(ownerId)} holds`;
  if (cause) return sql`id in (${held} where cause = ${cause})`;
  const conditions: Record<typeof show, Condition> = {
    all: sql`1 = 1`,
    ticked: sql`id in (${ticked})`,
    unticked: sql`id not in (${ticked})`,
    held: sql`id in (${held})`,
  };
  return conditions[show];
}

/** Whoever may change a listing may tick it. */
export function matchingListings(
  db: Db,
  caller: Affiliated,
  filter: ListingFilter,
): SelectQueryBuilder<Tables, 'listings', { id: number }> {
  const shown = db
    .selectFrom('listings')
    .select('id')
    .where(changeableBy(caller))
    .where(isShown(filter, advertiserOf(caller)));
  return (filter.q ? shown.where(matchesSearch(filter.q)) : shown).orderBy('id', 'desc');
}

/** Refuses them all if one is not the caller's to change. */
export async function chooseListings(
  db: Db,
  caller: Affiliated,
  choice: number[] | ListingFilter,
): Promise<number[]> {
  if (!Array.isArray(choice))
    return (await matchingListings(db, caller, choice).execute()).map(({ id }) => id);
  const ids = [...new Set(choice)];
  const own = await db
    .selectFrom('listings')
    .select('id')
    .where('id', 'in', ids)
    .where(asFlag(changeableBy(caller)), '=', 1)
    .execute();
  if (own.length < ids.length) throw notFound('Property');
  return ids;
}
