import { comparablePrice, type Matchable, type Requirement } from '@agent-panel/domain/deals';
import { statusesOf } from '@agent-panel/domain/leads';
import { isRental, RENTAL_SALE_TYPES } from '@agent-panel/domain/listings';
import { sql, type RawBuilder } from 'kysely';
import type { Condition } from '../../platform/search/filter-to-sql';
import { allOf } from '../../platform/search/word-search';
import { isLive, STATED_PRICE } from '../listings';
import { mayBeContacted } from '../people';

// `reasonsToFit` is the rule. Here it is as SQL, from either side, and a seeded property holds them to it.

/** The facts of a listing that a match is decided by. */
export const MATCHED_COLUMNS = [
  'listings.saleTypeId',
  'listings.amount',
  'listings.rentalPeriod',
  'listings.numOfBedrooms',
  'listings.propertyCategoryId',
  'listings.areaId',
] as const;

/** Live, and not under offer. Written as its index is, which a bound value would not match. */
export const isToBeHad = (): Condition =>
  sql`(listings.availability = 'available' and ${isLive()})`;

const PENDING = sql.join(statusesOf('PENDING'));

/**
 * A requirement is the person's, so it counts while its agent has any open lead of theirs and may contact them.
 * Naming the requirement in the search for another lead puts that search after its cheaper conditions.
 */
export const isStillLooking: Condition = sql`${mayBeContacted('inquiries.personId')} and (inquiries.status in (${PENDING}) or exists (
  select 1 from inquiries other
  where other."personId" = inquiries."personId" and other."agentId" = inquiries."agentId" and other.status in (${PENDING})
    and other.id <> requirements."inquiryId"
    and not exists (select 1 from requirements newer where newer."inquiryId" = other.id)))`;

const IS_RENTAL: Condition = sql`coalesce(listings."saleTypeId", 0) in (${sql.join(RENTAL_SALE_TYPES.map((id) => sql.lit(id)))})`;

type Side = RawBuilder<unknown>;

export function fitsRequirement(wanted: Requirement): Condition {
  const beds = sql.ref('listings.numOfBedrooms');
  const atLeast = (value: Side, min: number | null): Condition[] =>
    min === null ? [] : [sql`${value} >= ${min}`];
  const atMost = (value: Side, max: number | null): Condition[] =>
    max === null ? [] : [sql`${value} <= ${max}`];
  const among = (column: string, ids: number[]): Condition[] =>
    ids.length === 0 ? [] : [sql`${sql.ref(column)} in (${sql.join(ids)})`];
  return allOf([
    wanted.purpose === 'rent' ? IS_RENTAL : sql`not ${IS_RENTAL}`,
    ...atLeast(STATED_PRICE, wanted.minBudget),
    ...atMost(STATED_PRICE, wanted.maxBudget),
    ...atLeast(beds, wanted.minBeds),
    ...atMost(beds, wanted.maxBeds),
    ...among('listings.propertyCategoryId', wanted.categoryIds),
    ...among('listings.areaId', wanted.areaIds),
  ]);
}

export function wantsListing(listing: Matchable): Condition {
  const within = (value: number | null, min: string, max: string): Condition =>
    sql`(${sql.ref(min)} is null or ${sql.ref(min)} <= ${value}) and (${sql.ref(max)} is null or ${sql.ref(max)} >= ${value})`;
  const lists = (id: number | null, column: string): Condition =>
    sql`(${sql.ref(column)} = '[]' or replace(replace(${sql.ref(column)}, '[', ','), ']', ',') like ${`%,${id},%`})`;
  return allOf([
    sql`purpose = ${isRental(listing.saleTypeId) ? 'rent' : 'buy'}`,
    within(comparablePrice(listing), 'minBudget', 'maxBudget'),
    within(listing.numOfBedrooms, 'minBeds', 'maxBeds'),
    lists(listing.propertyCategoryId, 'categoryIds'),
    lists(listing.areaId, 'areaIds'),
  ]);
}
