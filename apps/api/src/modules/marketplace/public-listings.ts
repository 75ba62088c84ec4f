import { PRICE_ON_REQUEST } from '@agent-panel/domain/listings';
import { MOST_BEDROOMS, type PublicSearchQuery } from '@agent-panel/validation/marketplace';
import type { ListingCard } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { isLive, presentListing, watermarking, withListingRows } from '../listings';
import { readPage } from '../../platform/search/read-page';
import { matchesWords } from './word-search';

const ORDERS = {
  newest: ['listings.approvedTime', 'desc'],
  'price-asc': ['listings.amount', 'asc'],
  'price-desc': ['listings.amount', 'desc'],
  largest: ['listings.landArea', 'desc'],
} as const;

/** Written as its index is, which a bound value would not match. */
const IS_ON_REQUEST = sql`(listings.amount = ${sql.lit(PRICE_ON_REQUEST)})`;

export async function searchPublicListings(
  db: Db,
  query: PublicSearchQuery,
): Promise<Page<ListingCard>> {
  const [column, direction] = ORDERS[query.sort ?? 'newest'];
  const asksPrice = (query.minPrice ?? query.maxPrice) !== undefined;
  const comparisons = [
    ['listings.agentId', '=', query.agentId],
    ['listings.saleTypeId', '=', query.saleType],
    ['listings.areaId', '=', query.area],
    ['listings.propertyCategoryId', '=', query.category],
    ['listings.numOfBedrooms', query.bedrooms === MOST_BEDROOMS ? '>=' : '=', query.bedrooms],
    ['listings.amount', '>=', query.minPrice],
    ['listings.amount', '<=', query.maxPrice],
    ['listings.amount', '>', asksPrice ? PRICE_ON_REQUEST : undefined],
  ] as const;

  const words = query.q ? [await matchesWords(db, query.q)] : [];

  const matches = db
    .selectFrom('listings')
    .select('listings.id')
    .where((eb) =>
      eb.and([
        ...comparisons.flatMap(([field, operator, value]) =>
          value === undefined ? [] : eb(field, operator, value),
        ),
        ...words,
      ]),
    )
    // Last, since SQLite tests in this order and nearly every row passes it.
    .where(isLive())
    .$if(query.sort === 'price-asc', (rows) => rows.orderBy(IS_ON_REQUEST))
    // Of these columns, only the size can be null in a public listing.
    .orderBy(column, (by) => (query.sort === 'largest' ? by.desc().nullsLast() : by[direction]()))
    .orderBy('listings.id', direction);
  const page = await withListingRows(db, null, await readPage(matches, query, ({ id }) => id));
  const marked = await watermarking(db);
  return { ...page, content: page.content.map((row) => marked(presentListing(row, null))) };
}
