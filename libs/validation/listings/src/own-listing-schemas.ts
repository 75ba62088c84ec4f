import { ruleMessage } from '@agent-panel/domain/core';
import {
  AVAILABILITIES,
  LISTING_STATES,
  MAX_CHANGED_AT_ONCE,
  MAX_SEARCH_LENGTH,
  OWN_LISTING_SORTS,
  PERMIT_FILTERS,
  PERMIT_PROBLEMS,
  RENTAL_PERIODS,
  STATE_FILTERS,
} from '@agent-panel/domain/listings';
import { decimal, id, MAX_ID, pageQuery } from '@agent-panel/validation/core';
import * as z from 'zod';
import { advertFields } from './advert-fields';
import { MAX_AMOUNT } from './home-fields';
import { keepLive } from './pending-edit-schemas';

const figure = z.coerce.number<number>().min(0).max(MAX_AMOUNT).optional();
const count = (max: number) => z.coerce.number<number>().int().min(0).max(max).optional();

export const ownListingsQuery = pageQuery.extend({
  q: z.string().max(MAX_SEARCH_LENGTH).optional().describe('As typed, such as `2 bed marina`'),
  state: z.enum(STATE_FILTERS).optional(),
  availability: z.enum(AVAILABILITIES).optional(),
  permit: z.enum(PERMIT_FILTERS).optional(),
  offer: z.enum(['sale', 'rent']).optional(),
  area: count(MAX_ID),
  beds: count(MAX_ID),
  minPrice: figure,
  maxPrice: figure,
  minSize: figure,
  maxSize: figure,
  minViews: count(MAX_ID),
  maxViews: count(MAX_ID),
  minLeads: count(MAX_ID),
  maxLeads: count(MAX_ID),
  minDays: count(36_500),
  maxDays: count(36_500),
  sort: z.enum(OWN_LISTING_SORTS).default('days'),
  order: z.enum(['asc', 'desc']).default('asc'),
});

const number = z.number().nullable();
const string = z.string().nullable();

/** What a row of a list shows, and no more. */
export const ownListing = z.object({
  id: z.int(),
  reference: z.string(),
  name: z.string(),
  picture: string,
  address: z.string(),
  numOfBedrooms: number,
  landArea: number,
  amount: z.number(),
  saleTypeId: number,
  rentalPeriod: z.enum(RENTAL_PERIODS).nullable(),
  state: z.enum(LISTING_STATES),
  availability: z.enum(AVAILABILITIES),
  pendingEdit: z.object({ isRejected: z.boolean(), amount: number }).nullable(),
  permitNumber: string,
  permitExpiry: string,
  permitProblem: z.enum(PERMIT_PROBLEMS).exclude(['shared']).nullable(),
  viewCount: z.int(),
  leadCount: z.int(),
  daysListed: z.int().describe('Since it was submitted or imported, by the calendar in Dubai'),
});

export const stockQuery = ownListingsQuery.extend({
  agentId: count(MAX_ID).describe(
    "Only one agent's. The agency's own id gives the unassigned ones",
  ),
});

/** A row of a firm's list. */
export const stockListing = ownListing.extend({
  agentName: string.describe('Null while it is unassigned'),
  isFirms: z.boolean().describe("False for an agent's own, which cannot be assigned"),
  canChange: z.boolean(),
});

const HOW_MANY = ruleMessage('Choose from 1 to {{limit}} properties.', {
  limit: MAX_CHANGED_AT_ONCE,
});

const several = <Item extends z.ZodType<{ id: number }>>(item: Item) =>
  z
    .array(item, HOW_MANY)
    .min(1, HOW_MANY)
    .max(MAX_CHANGED_AT_ONCE, HOW_MANY)
    .refine(
      (items) => new Set(items.map((each) => each.id)).size === items.length,
      'A property is named twice.',
    );

export const priceChanges = z.object({
  listings: several(
    z.object({
      id,
      amount: decimal('Property Amount', 0, MAX_AMOUNT),
      from: z.number().optional().describe('The price that was last sent, as the caller saw it'),
    }),
  ),
  keepLive,
});

export const availabilityChanges = z.object({
  listings: several(z.object({ id, availability: advertFields.availability })),
});

export const changeOutcome = z.object({
  changed: z.int().describe('Stored on the listing itself'),
  waiting: z.int().describe('Stored beside an approved listing, for review'),
  unchanged: z.int(),
});

export type OwnListingsQuery = z.output<typeof ownListingsQuery>;
export type OwnListing = z.output<typeof ownListing>;
export type PriceChanges = z.output<typeof priceChanges>;
export type AvailabilityChanges = z.output<typeof availabilityChanges>;
export type ChangeOutcome = z.output<typeof changeOutcome>;
export type StockQuery = z.output<typeof stockQuery>;
export type StockListing = z.output<typeof stockListing>;
