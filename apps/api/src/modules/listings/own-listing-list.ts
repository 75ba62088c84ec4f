import { coverOf, ROLE } from '@agent-panel/domain/core';
import {
  dubaiDate,
  LISTING_STATUS,
  overviewCard,
  PERMIT_NOTICE_DAYS,
  permitProblem,
  type Bounds,
  type ListingState,
  type OwnListingSort,
} from '@agent-panel/domain/listings';
import type { Page } from '@agent-panel/validation/core';
import type {
  MediaItem,
  OwnListing,
  OwnListingsQuery,
  StockListing,
  StockQuery,
} from '@agent-panel/validation/listings';
import { sql, type InferResult, type RawBuilder } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { readInBatches } from '../../platform/http/stream-rows';
import { DAY_MS } from '../../platform/jobs/define-job';
import type { Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { allOf } from '../../platform/search/word-search';
import { revisionOf } from '../estates';
import { changeableBy, isLive, isPublic, assignedTo, owns } from './listing-visibility';
import type { StoredListing } from './listings-table';
import { isInArea, isOffered, matchesSearch, within } from './search-conditions';
import { STATED_PRICE } from './yearly-price';

const BATCH_ROWS = 250;

const STORED = [
  'id',
  'reference',
  'name',
  'address',
  'numOfBedrooms',
  'landArea',
  'amount',
  'saleTypeId',
  'rentalPeriod',
  'availability',
  'permitNumber',
  'permitAuthority',
  'permitExpiry',
  'viewCount',
  'createdAt',
  'mainImageURL',
  'revision',
  'revisionStatusId',
  'revisionDeveloperStatus',
] as const satisfies (keyof StoredListing)[];

type Row = Pick<StoredListing, (typeof STORED)[number]> &
  Pick<OwnListing, 'state' | 'leadCount'> & { gallery: string | null };

// As one piece of text, since building a statement column by column costs more than running it.
const COLUMNS = sql.raw(STORED.map((name) => `"${name}"`).join(','));
const GALLERY = sql`case when "mainImageURL" is null then media end`;
const LEADS = sql`(select count(*) from inquiries where inquiries."propertyId" = listings.id)`;

const state = (): RawBuilder<ListingState> => sql`(case
  when ${isPublic('rows')} then 'public'
  when "statusId" = ${sql.lit(LISTING_STATUS.public)} then 'off-site'
  when "statusId" = ${sql.lit(LISTING_STATUS.adminRejected)} or "developerApprovalStatus" = 'REJECTED' then 'rejected'
  else 'pending' end)`;

const ORDERS: Record<Exclude<OwnListingSort, 'days'>, () => RawBuilder<unknown>> = {
  reference: () => sql`"searchReference"`,
  place: () => sql`"searchAddress"`,
  beds: () => sql`"numOfBedrooms"`,
  size: () => sql`"landArea"`,
  price: () => STATED_PRICE,
  state,
  permit: () => sql`"permitExpiry"`,
  views: () => sql`"viewCount"`,
  leads: () => LEADS,
};

function orderOf({ sort, order }: OwnListingsQuery): RawBuilder<unknown> {
  if (sort === 'days') return order === 'asc' ? sql`id desc` : sql`id`;
  return sql`${ORDERS[sort]()} ${sql.raw(order)} nulls last, id desc`;
}

function hasPermit(filter: NonNullable<OwnListingsQuery['permit']>, now: Date): Condition {
  if (filter === 'expired') return sql`"permitExpiry" < ${dubaiDate(now)}`;
  if (filter === 'expiring')
    return sql`"permitExpiry" between ${dubaiDate(now)} and ${dubaiDate(now, PERMIT_NOTICE_DAYS)}`;
  return sql`("permitNumber" is null and coalesce("permitAuthority", '') <> 'EXEMPT')`;
}

/** The moment at which a day began in Dubai. */
const startOfDay = (now: Date, daysAgo: number): number =>
  Date.parse(`${dubaiDate(now, -daysAgo)}T00:00+04:00`);

function listedFor({ min, max }: Bounds, now: Date): (Condition | false)[] {
  const start = (daysAgo: number): string => new Date(startOfDay(now, daysAgo)).toISOString();
  return [
    min !== undefined && sql`"createdAt" < ${start(min - 1)}`,
    max !== undefined && sql`"createdAt" >= ${start(max)}`,
  ];
}

function conditionsOf(query: OwnListingsQuery, now: Date): Condition[] {
  const { q, availability, permit, offer, area, beds } = query;
  const conditions: (Condition | false | undefined)[] = [
    query.state === 'changes' && sql`revision is not null`,
    query.state !== 'changes' && query.state && sql`${state()} = ${query.state}`,
    availability && sql`availability = ${availability}`,
    permit && hasPermit(permit, now),
    offer && isOffered(offer),
    area !== undefined && isInArea([area]),
    beds !== undefined && sql`"numOfBedrooms" = ${beds}`,
    ...within(STATED_PRICE, { min: query.minPrice, max: query.maxPrice }),
    ...within(sql`"landArea"`, { min: query.minSize, max: query.maxSize }),
    ...within(sql`"viewCount"`, { min: query.minViews, max: query.maxViews }),
    ...within(LEADS, { min: query.minLeads, max: query.maxLeads }),
    ...listedFor({ min: query.minDays, max: query.maxDays }, now),
    q ? matchesSearch(q) : undefined,
  ];
  return conditions.filter((condition) => typeof condition === 'object');
}

function pendingEditOf(row: Row): OwnListing['pendingEdit'] {
  const { revisionStatusId: statusId, revisionDeveloperStatus: developerApprovalStatus } = row;
  if (statusId === null || developerApprovalStatus === null) return null;
  return {
    isRejected: overviewCard({ statusId, developerApprovalStatus }) === 'rejected',
    amount: revisionOf(row).amount ?? null,
  };
}

function present(row: Row, now: Date, today: number): OwnListing {
  const { mainImageURL, gallery } = row;
  const propertyMedia = gallery === null ? [] : (JSON.parse(gallery) as MediaItem[]);
  return Object.assign(row, {
    picture: coverOf({ mainImageURL, propertyMedia }) ?? null,
    pendingEdit: pendingEditOf(row),
    // Without `permitSharedWith`, it never says "shared".
    permitProblem: permitProblem(row, now) as OwnListing['permitProblem'],
    daysListed: Math.max(0, Math.ceil((today - Date.parse(row.createdAt)) / DAY_MS)),
  });
}

function matching<Extra>(
  db: Db,
  whose: Condition[],
  query: OwnListingsQuery,
  now: Date,
  extra = sql``,
) {
  return db
    .selectFrom('listings')
    .select(
      sql`${extra} ${COLUMNS}, ${GALLERY} as gallery, ${state()} as state, ${LEADS}`.as(
        'leadCount',
      ),
    )
    .where(allOf([...whose, ...conditionsOf(query, now)]))
    .orderBy(orderOf(query))
    .$castTo<Row & Extra>();
}

/** Two statements, whatever the page's size. */
export function listOwnListings(
  db: Db,
  agentId: number,
  query: OwnListingsQuery,
): Promise<Page<OwnListing>> {
  const now = new Date();
  const today = startOfDay(now, 0);
  return readPage(matching(db, [assignedTo(agentId)], query, now), query, (row) =>
    present(row, now, today),
  );
}

const WHOSE = sql`"agentId", "firmId", (select name from accounts
  where accounts.id = listings."agentId" and "roleId" = ${sql.lit(ROLE.agent)}) as "agentName",`;

/** Of the listings under a firm's name, those that are on offer, and the others that the caller may change. */
function stockOf(db: Db, caller: Caller, agencyId: number, query: StockQuery) {
  const now = new Date();
  const today = startOfDay(now, 0);
  const whose: Condition[] = [
    sql`"agencyId" = ${agencyId}`,
    // That an edit waits is no business of a colleague's.
    query.state === 'changes'
      ? changeableBy(caller)
      : // As a case, so that the planner keeps to the firm's index and opens no row.
        sql`case when ${changeableBy(caller)} or ${isLive()} then 1 else 0 end = 1`,
    ...(query.agentId ? [assignedTo(query.agentId)] : []),
  ];
  const rows = matching<
    Pick<StoredListing, 'agentId' | 'firmId'> & Pick<StockListing, 'agentName'>
  >(db, whose, query, now, WHOSE);
  const asStock = (row: InferResult<typeof rows>[number]): StockListing => {
    const listing = present(row, now, today);
    const canChange = owns(caller, row);
    const pendingEdit = canChange ? listing.pendingEdit : null;
    return {
      ...listing,
      pendingEdit,
      canChange,
      agentName: row.agentName,
      isFirms: row.firmId !== null,
    };
  };
  return { rows, asStock };
}

export function listStock(
  db: Db,
  caller: Caller,
  agencyId: number,
  query: StockQuery,
): Promise<Page<StockListing>> {
  const { rows, asStock } = stockOf(db, caller, agencyId, query);
  return readPage(rows, query, asStock);
}

/** All that match, oldest first. */
export function allStock(
  db: Db,
  caller: Caller,
  agencyId: number,
  query: StockQuery,
): AsyncGenerator<StockListing[]> {
  const { rows, asStock } = stockOf(db, caller, agencyId, query);
  const batch = rows.clearOrderBy().orderBy('id').limit(BATCH_ROWS);
  return readInBatches<StockListing>(async (last) =>
    (await batch.where('id', '>', last?.id ?? 0).execute()).map(asStock),
  );
}
