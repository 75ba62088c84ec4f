import { firmWhere, type Affiliated } from '@agent-panel/domain/core';
import { proposeRequirement, reasonsToFit } from '@agent-panel/domain/deals';
import type { Page, PageQuery } from '@agent-panel/validation/core';
import type { Buyer, BuyerMatch, ListingMatch } from '@agent-panel/validation/deals';
import { sql, type Selectable } from 'kysely';
import { isPostgres } from '../../platform/database/dialect';
import type { Db, Tables } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readPage, toPage } from '../../platform/search/read-page';
import { membersOf } from '../firms';
import { findHeldLead, leadWorkedBy, leadsOfSamePerson } from '../leads';
import { inStockOf, presentListing, withListingRows } from '../listings';
import {
  fitsRequirement,
  isStillLooking,
  isToBeHad,
  MATCHED_COLUMNS,
  wantsListing,
} from './match-conditions';
import { findRequirement, requirementOf } from './requirement-store';
import { shortlistsOf } from './shortlist-store';

const findInStock = (db: Db, caller: Affiliated, id: number) =>
  db
    .selectFrom('listings')
    .select(['id', 'name', ...MATCHED_COLUMNS])
    .where('id', '=', id)
    .where(inStockOf(caller))
    .executeTakeFirst();

export async function readBuyer(db: Db, caller: Affiliated, inquiryId: number): Promise<Buyer> {
  const { name, phone, email, propertyId, personId } = await findHeldLead(db, caller, inquiryId);
  const listing = (propertyId && (await findInStock(db, caller, propertyId))) || null;
  return {
    ...{ inquiryId, name, phone, email, listing },
    contactId: personId,
    requirement: await findRequirement(db, caller, inquiryId),
    proposed: listing && proposeRequirement(listing),
    shortlists: await shortlistsOf(db, caller, inquiryId),
  };
}

/** Whose listings are under the name of the caller's firm. As a list, it leads straight into the index. */
async function stockHolders(db: Db, caller: Affiliated): Promise<number[]> {
  const firmId = firmWhere(caller, 'see-firm-stock');
  return firmId === null
    ? [caller.id]
    : [firmId, ...(await membersOf(db, firmId)).map(({ id }) => id)];
}

/** With statistics of a large stock, SQLite prefers a narrower index, and then opens every row. */
const listingsToMatch = (db: Db) =>
  sql<Selectable<Tables['listings']>>`${sql.raw(
    isPostgres(db) ? 'listings' : '(select * from listings indexed by "listingsToMatch")',
  )}`.as('listings');

/** Newest first. A lead with no requirement has none. */
export async function listingsFor(
  db: Db,
  caller: Affiliated,
  inquiryId: number,
  paging: PageQuery,
): Promise<Page<ListingMatch>> {
  await findHeldLead(db, caller, inquiryId);
  const wanted = await findRequirement(db, caller, inquiryId);
  if (!wanted) return toPage([], 0, paging);

  const fitting = db
    .selectFrom(listingsToMatch(db))
    .select('listings.id')
    .where('agentId', 'in', await stockHolders(db, caller))
    .where(fitsRequirement(wanted))
    .where(isToBeHad())
    // As a sum, or the planner would read every wide row in order instead of sorting what the index gives.
    .orderBy((eb) => eb('listings.id', '+', 0), 'desc');
  const page = await withListingRows(db, null, await readPage(fitting, paging, ({ id }) => id));
  const items = await db
    .selectFrom('shortlistItems')
    .innerJoin('shortlists', 'shortlists.id', 'shortlistId')
    .select('listingId')
    .where('inquiryId', 'in', leadsOfSamePerson(caller, inquiryId))
    .execute();
  const sent = new Set(items.map(({ listingId }) => listingId));
  return {
    ...page,
    content: page.content.map((row) => ({
      listing: { ...presentListing(row, null), propertyCategoryId: row.propertyCategoryId },
      reasons: reasonsToFit(wanted, row) ?? [],
      isSent: sent.has(row.id),
    })),
  };
}

/** Of the leads that the caller holds, the open ones that want it. The listing need not be public yet. */
export async function buyersFor(
  db: Db,
  caller: Affiliated,
  listingId: number,
  paging: PageQuery,
): Promise<Page<BuyerMatch>> {
  const listing = await findInStock(db, caller, listingId);
  if (!listing) throw notFound('Property');
  const wanting = db
    .selectFrom('requirements')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .selectAll('requirements')
    .select(['name', 'phone', 'email'])
    .where(leadWorkedBy(caller))
    .where(isStillLooking)
    .where(wantsListing(listing))
    .orderBy('inquiryId', 'desc');
  return readPage(wanting, paging, (row) => {
    const requirement = requirementOf(row);
    return { ...row, requirement, reasons: reasonsToFit(requirement, listing) ?? [] };
  });
}
