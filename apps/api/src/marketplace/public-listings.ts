import {
  MOST_BEDROOMS,
  type ListingCard,
  type Page,
  type PublicSearchQuery,
} from '@agent-panel/validation';
import type { Db } from '../database/tables';
import { notFound } from '../http/http-error';
import { visibleListings } from '../listings/listing-queries';
import type { ListingRow } from '../listings/listings-table';
import { presentListing } from '../listings/present-listing';
import { readPage } from '../search/read-page';
import { matchesWords } from './word-search';

const ORDERS = {
  newest: ['listings.approvedTime', 'desc'],
  'price-asc': ['listings.amount', 'asc'],
  'price-desc': ['listings.amount', 'desc'],
  largest: ['listings.landArea', 'desc'],
} as const;

export function findShownListing(db: Db, id: number): Promise<ListingRow | undefined> {
  return visibleListings(db, null).where('listings.id', '=', id).executeTakeFirst();
}

export async function requireShownListing(db: Db, id: number): Promise<ListingRow> {
  const listing = await findShownListing(db, id);
  if (!listing) throw notFound('Property');
  return listing;
}

export function searchPublicListings(db: Db, query: PublicSearchQuery): Promise<Page<ListingCard>> {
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

  const matches = visibleListings(db, null)
    .where('listings.isSold', '=', 0)
    .where((eb) =>
      eb.and([
        ...comparisons.flatMap(([field, operator, value]) =>
          value === undefined ? [] : eb(field, operator, value),
        ),
        ...matchesWords(query.q ?? ''),
      ]),
    )
    // Of these columns, only the size can be null in a public listing.
    .orderBy(column, (by) => (query.sort === 'largest' ? by.desc().nullsLast() : by[direction]()))
    .orderBy('listings.id', direction);
  return readPage(matches, query, (row) => presentListing(row, null));
}

/** A view is no edit: `version` and `updatedAt` stay as they are. */
export async function countView(db: Db, id: number): Promise<void> {
  await db
    .updateTable('listings')
    .set((eb) => ({ viewCount: eb('viewCount', '+', 1) }))
    .where('id', '=', id)
    .execute();
}
