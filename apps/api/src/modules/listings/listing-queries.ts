import { overviewCard } from '@agent-panel/domain/listings';
import type { Listing, ListingCounts, ListingSearchQuery } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { sql, type Nullable, type SelectQueryBuilder } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db, Tables } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { filterToSql } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { LISTING_ORDERS, listingFilters } from './listing-filters';
import { findSharedPermits } from './listing-permits';
import {
  asFlag,
  changeableBy,
  isInsider,
  isPublic,
  assignedTo,
  reviewedBy,
  visibleTo,
} from './listing-visibility';
import type { ListingRow } from './listings-table';
import { presentForCaller, presentLastSent, type Reader } from './present-for-caller';
import { watermarking } from './watermarks';

type WithOptionalProject = {
  [Name in keyof Tables]: Name extends 'projects' ? Nullable<Tables[Name]> : Tables[Name];
};

export type ListingQuery = SelectQueryBuilder<
  WithOptionalProject,
  'listings' | 'projects',
  ListingRow
>;

/** Whoever may see them: the caller narrows it. */
export function listingRows(db: Db): ListingQuery {
  return db
    .selectFrom('listings')
    .leftJoin('projects', 'projects.id', 'listings.projectId')
    .selectAll('listings')
    .select([
      'projects.name as projectName',
      'projects.highlights as projectHighlights',
      'projects.developerId',
      asFlag(isPublic('rows')).as('isPublic'),
    ]);
}

export function visibleListings(db: Db, caller: Caller | null): ListingQuery {
  return listingRows(db).where(visibleTo(caller, 'rows'));
}

export async function findListing(db: Db, caller: Caller | null, id: number): Promise<ListingRow> {
  const listing = await visibleListings(db, caller)
    .where('listings.id', '=', id)
    .executeTakeFirst();
  if (!listing) throw notFound('Property');
  return listing;
}

export async function readListing(
  db: Db,
  reader: Reader,
  id: number,
  { withPendingEdit = false } = {},
): Promise<Listing> {
  const row = await findListing(db, reader.caller, id);
  if (withPendingEdit && isInsider(reader.caller, row)) return presentLastSent(db, reader, row);
  if (!reader.caller)
    return (await watermarking(db))(await presentForCaller(db, reader, row, undefined));
  const shared = await findSharedPermits(db, [row]);
  return presentForCaller(db, reader, row, shared.get(id));
}

/** A search finds its page by id, from an index, and only then reads those few rows. */
export async function withListingRows(
  db: Db,
  caller: Caller | null,
  page: Page<number>,
): Promise<Page<ListingRow>> {
  if (page.empty) return { ...page, content: [] };
  const rows = await listingRows(db)
    .where('listings.id', 'in', page.content)
    // As a flag, or SQLite would walk an index of all public listings instead of looking up the ids.
    .where(asFlag(visibleTo(caller, 'rows')), '=', 1)
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return { ...page, content: page.content.flatMap((id) => byId.get(id) ?? []) };
}

/** The ids of the listings that the caller may see, and that an RSQL filter matches. */
function matchingListings(
  db: Db,
  caller: Caller | null,
  search = '',
): SelectQueryBuilder<Tables, 'listings', { id: number }> {
  const scope = /\b(agentId|agencyId|developerId)==/.test(search) ? 'owner' : 'site';
  return (
    db
      .selectFrom('listings')
      .select('listings.id')
      // SQLite would count through a join that nothing uses.
      .$if(search.includes('project.'), (all) =>
        all.leftJoin('projects', 'projects.id', 'listings.projectId'),
      )
      .where(filterToSql(search, listingFilters(db, scope)))
      .where(visibleTo(caller))
      // That an edit waits is known only to those who may change or review the listing.
      .$if(search.includes('pendingEdit.'), (all) =>
        all.where(
          caller
            ? sql<boolean>`(${changeableBy(caller)} or ${reviewedBy(caller)})`
            : sql<boolean>`1 = 0`,
        ),
      )
  );
}

/** Of those, the ones that are the caller's to review. */
export function reviewedListings(
  db: Db,
  reviewer: Caller,
  search?: string,
): SelectQueryBuilder<Tables, 'listings', { id: number }> {
  return matchingListings(db, reviewer, search).where(reviewedBy(reviewer));
}

export async function searchListings(
  db: Db,
  reader: Reader,
  query: ListingSearchQuery,
): Promise<Page<Listing>> {
  const { caller } = reader;
  const matches = matchingListings(db, caller, query.search).orderBy(LISTING_ORDERS[query.sort]);
  const page = await withListingRows(db, caller, await readPage(matches, query, ({ id }) => id));
  const shared = await findSharedPermits(db, page.content);
  const content = page.content.map((row) => presentForCaller(db, reader, row, shared.get(row.id)));
  return { ...page, content: await Promise.all(content) };
}

export async function countListings(db: Db, agentId: number): Promise<ListingCounts> {
  const states = await db
    .selectFrom('listings')
    .select((eb) => ['statusId', 'developerApprovalStatus', eb.fn.countAll<number>().as('total')])
    .where(assignedTo(agentId))
    .groupBy(['statusId', 'developerApprovalStatus'])
    .execute();
  const counts = { approved: 0, pending: 0, rejected: 0 };
  for (const state of states) counts[overviewCard(state)] += state.total;
  return counts;
}
