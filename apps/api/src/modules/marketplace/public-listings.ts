import { MOST_BEDROOMS, type PublicSearchQuery } from '@agent-panel/validation/marketplace';
import type { ListingCard } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import type { Db } from '../../platform/database/tables';
import { isLive, presentListing, withListingRows } from '../listings';
import { readPage } from '../../platform/search/read-page';
import { matchesWords } from './word-search';

const ORDERS = {
  newest: ['listings.approvedTime', 'desc'],
  'price-asc': ['listings.amount', 'asc'],
  'price-desc': ['listings.amount', 'desc'],
  largest: ['listings.landArea', 'desc'],
} as const;

export async function searchPublicListings(
  db: Db,
  query: PublicSearchQuery,
): Promise<Page<ListingCard>> {
  const [column, direction] = ORDERS[query.sort ?? 'newest'];
  const comparisons = [
    ['listings.agentId', '=', query.agentId],
    ['listings.saleTypeId', '=', query.saleType],
    ['listings.areaId', '=', query.area],
    ['listings.propertyCategoryId', '=', query.category],
    ['listings.numOfBedrooms', query.bedrooms === MOST_BEDROOMS ? '>=' : '=', query.bedrooms],
    ['listings.amount', '>=', query.minPrice],
    ['listings.amount', '<=', query.maxPrice],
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
    // Of these columns, only the size can be null in a public listing.
    .orderBy(column, (by) => (query.sort === 'largest' ? by.desc().nullsLast() : by[direction]()))
    .orderBy('listings.id', direction);
  const page = await withListingRows(db, null, await readPage(matches, query, ({ id }) => id));
  return { ...page, content: page.content.map((row) => presentListing(row, null)) };
}
