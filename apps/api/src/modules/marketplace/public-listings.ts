import { knownAreas } from '@agent-panel/domain/core';
import { PRICE_ON_REQUEST } from '@agent-panel/domain/listings';
import type { Page } from '@agent-panel/validation/core';
import type { ListingCard } from '@agent-panel/validation/listings';
import {
  isInside,
  MOST_BEDROOMS,
  readBounds,
  type MapBounds,
  type PublicSearchQuery,
  type SearchResults,
  type SettledSearch,
} from '@agent-panel/validation/marketplace';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { allOf } from '../../platform/search/word-search';
import { isLive, presentListing, watermarking, withListingRows, YEARLY_PRICE } from '../listings';
import { settleSearch } from './settle-search';
import { matchesQuery } from './word-search';

/** Written as its index is, which a bound value would not match. */
const IS_ON_REQUEST = sql`(listings.amount = ${sql.lit(PRICE_ON_REQUEST)})`;

const ORDERS = {
  newest: sql`listings."approvedTime" desc, listings.id desc`,
  'price-asc': sql`${IS_ON_REQUEST}, ${YEARLY_PRICE}, listings.id`,
  'price-desc': sql`${YEARLY_PRICE} desc, listings.id desc`,
  largest: sql`listings."landArea" desc nulls last, listings.id desc`,
};

/** A listing without a pin is where its community's centre is. */
function isWithin(bounds: MapBounds): Condition {
  const { west, south, east, north } = bounds;
  const areaIds = knownAreas().flatMap((area) => (isInside(area, bounds) ? area.id : []));
  return sql`((listings.latitude between ${south} and ${north} and listings.longitude between ${west} and ${east})
    or (listings.latitude is null and listings."areaId" in (${sql.join([0, ...areaIds].map(sql.lit))})))`;
}

type Filters = Omit<PublicSearchQuery, 'page' | 'size'>;

/** The listings on offer that meet the filters. */
export async function meetsFilters(db: Db, query: Filters): Promise<Condition> {
  const asksPrice = (query.minPrice ?? query.maxPrice) !== undefined;
  const comparisons = [
    [sql`listings."agentId" =`, query.agentId],
    [sql`listings."projectId" =`, query.projectId],
    [sql`listings."saleTypeId" =`, query.saleType],
    [sql`listings."areaId" =`, query.area],
    [sql`listings."propertyCategoryId" =`, query.category],
    [
      sql`listings."numOfBedrooms" ${sql.raw(query.bedrooms === MOST_BEDROOMS ? '>=' : '=')}`,
      query.bedrooms,
    ],
    [sql`${YEARLY_PRICE} >=`, query.minPrice],
    [sql`${YEARLY_PRICE} <=`, query.maxPrice],
    [sql`listings.amount >`, asksPrice ? PRICE_ON_REQUEST : undefined],
  ] as const;
  const bounds = readBounds(query.bounds);
  return allOf([
    ...comparisons.flatMap(([test, value]) =>
      value === undefined ? [] : sql<boolean>`${test} ${value}`,
    ),
    ...(bounds ? [isWithin(bounds)] : []),
    ...(query.q ? [await matchesQuery(db, query.q)] : []),
    // Last, since SQLite tests in this order and nearly every row passes it.
    isLive(),
  ]);
}

/** What `q` comes to beside the other filters. */
export function settleQuery(db: Db, filters: Filters): Promise<SettledSearch> {
  return settleSearch(filters.q ?? '', async (q) => {
    const matches = db.selectFrom('listings').select('listings.id');
    const condition = await meetsFilters(db, { ...filters, q });
    return (await matches.where(condition).limit(1).executeTakeFirst()) !== undefined;
  });
}

export async function publicCards(db: Db, ids: Page<number>): Promise<Page<ListingCard>> {
  const page = await withListingRows(db, null, ids);
  const marked = await watermarking(db);
  return { ...page, content: page.content.map((row) => marked(presentListing(row, null))) };
}

export async function searchPublicListings(
  db: Db,
  query: PublicSearchQuery,
): Promise<SearchResults> {
  const settled = await settleQuery(db, query);
  const matches = db
    .selectFrom('listings')
    .select('listings.id')
    .where(await meetsFilters(db, { ...query, q: settled.searchedFor }))
    .orderBy(ORDERS[query.sort ?? 'newest']);
  return { ...(await publicCards(db, await readPage(matches, query, ({ id }) => id))), ...settled };
}
