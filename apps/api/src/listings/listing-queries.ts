import { overviewCard } from '@agent-panel/domain';
import type { Listing, ListingCounts, Page, SearchQuery } from '@agent-panel/validation';
import type { Nullable, SelectQueryBuilder } from 'kysely';
import type { Caller } from '../access/caller';
import type { Db, Tables } from '../database/tables';
import { notFound } from '../http/http-error';
import { filterToSql, type FilterFields } from '../search/filter-to-sql';
import { readPage } from '../search/read-page';
import { visibleTo } from './listing-visibility';
import type { ListingRow } from './listings-table';
import { presentListing } from './present-listing';

const FIELDS: FilterFields = {
  id: { column: 'listings.id', type: 'integer' },
  name: { column: 'listings.searchName', type: 'folded' },
  agentId: { column: 'listings.agentId', type: 'integer' },
  agencyId: { column: 'listings.agencyId', type: 'integer' },
  projectIdOfThis: { column: 'listings.projectId', type: 'integer' },
  'project.developerId': { column: 'projects.developerId', type: 'integer' },
  'listingStatus.id': { column: 'listings.statusId', type: 'integer' },
  developerApprovalStatus: { column: 'listings.developerApprovalStatus', type: 'text' },
  amount: { column: 'listings.amount', type: 'decimal' },
  landArea: { column: 'listings.landArea', type: 'decimal' },
  numOfBedrooms: { column: 'listings.numOfBedrooms', type: 'integer' },
  'area.id': { column: 'listings.areaId', type: 'integer' },
  'saleType.id': { column: 'listings.saleTypeId', type: 'integer' },
  'propertyType.id': { column: 'listings.propertyTypeId', type: 'integer' },
  'propertyCategory.id': { column: 'listings.propertyCategoryId', type: 'integer' },
};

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
  return presentListing(await findListing(db, caller, id), caller);
}

export function searchListings(db: Db, caller: Caller, query: SearchQuery): Promise<Page<Listing>> {
  const matches = visibleListings(db, caller)
    .where(filterToSql(query.search, FIELDS))
    .orderBy('listings.id', 'desc');
  return readPage(matches, query, (row) => presentListing(row, caller));
}

export async function countListings(db: Db, agentId: number): Promise<ListingCounts> {
  const states = await db
    .selectFrom('listings')
    .select((eb) => ['statusId', 'developerApprovalStatus', eb.fn.countAll<number>().as('total')])
    .where('agentId', '=', agentId)
    .groupBy(['statusId', 'developerApprovalStatus'])
    .execute();
  const counts = { approved: 0, pending: 0, rejected: 0 };
  for (const state of states) counts[overviewCard(state)] += state.total;
  return counts;
}
