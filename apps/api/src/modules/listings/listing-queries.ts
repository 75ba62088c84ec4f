import { overviewCard } from '@agent-panel/domain/listings';
import type { Listing, ListingCounts, ListingSearchQuery } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import type { Nullable, SelectQueryBuilder } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db, Tables } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { filterToSql } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { LISTING_ORDERS, listingFilters } from './listing-filters';
import { findSharedPermits } from './listing-permits';
import { asFlag, isPublic, ownedBy, visibleTo } from './listing-visibility';
import type { ListingRow } from './listings-table';
import { presentListing } from './present-listing';

type WithOptionalProject = {
  [Name in keyof Tables]: Name extends 'projects' ? Nullable<Tables[Name]> : Tables[Name];
};

export type ListingQuery = SelectQueryBuilder<
  WithOptionalProject,
  'listings' | 'projects',
  ListingRow
>;

export function visibleListings(db: Db, caller: Caller | null): ListingQuery {
  return db
    .selectFrom('listings')
    .leftJoin('projects', 'projects.id', 'listings.projectId')
    .selectAll('listings')
    .select([
      'projects.name as projectName',
      'projects.highlights as projectHighlights',
      'projects.developerId',
      asFlag(isPublic()).as('isPublic'),
    ])
    .where(visibleTo(caller));
}

export async function findListing(db: Db, caller: Caller | null, id: number): Promise<ListingRow> {
  const listing = await visibleListings(db, caller)
    .where('listings.id', '=', id)
    .executeTakeFirst();
  if (!listing) throw notFound('Property');
  return listing;
}

export async function readListing(db: Db, caller: Caller | null, id: number): Promise<Listing> {
  const row = await findListing(db, caller, id);
  const shared = await findSharedPermits(db, [row]);
  return presentListing(row, caller, shared.get(id));
}

export async function searchListings(
  db: Db,
  caller: Caller,
  query: ListingSearchQuery,
): Promise<Page<Listing>> {
  const matches = visibleListings(db, caller)
    .where(filterToSql(query.search, listingFilters()))
    .orderBy(LISTING_ORDERS[query.sort]);
  const page = await readPage(matches, query, (row) => row);
  const shared = await findSharedPermits(db, page.content);
  return {
    ...page,
    content: page.content.map((row) => presentListing(row, caller, shared.get(row.id))),
  };
}

export async function countListings(db: Db, agentId: number): Promise<ListingCounts> {
  const states = await db
    .selectFrom('listings')
    .select((eb) => ['statusId', 'developerApprovalStatus', eb.fn.countAll<number>().as('total')])
    .where(ownedBy(agentId))
    .groupBy(['statusId', 'developerApprovalStatus'])
    .execute();
  const counts = { approved: 0, pending: 0, rejected: 0 };
  for (const state of states) counts[overviewCard(state)] += state.total;
  return counts;
}
