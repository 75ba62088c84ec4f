import { ruleMessage } from '@agent-panel/domain/core';
import { RENTAL_PERIODS } from '@agent-panel/domain/listings';
import * as z from 'zod';
import {
  ratingSummary,
  profileOutput,
  PUBLIC_PROFILE_FIELDS,
} from '@agent-panel/validation/agents';
import {
  faqOutput,
  CARD_FIELDS,
  listingCard,
  listingOutput,
} from '@agent-panel/validation/listings';
import {
  decimal,
  id,
  referenceId,
  text,
  wholeNumber,
  pageCounts,
  pageQuery,
} from '@agent-panel/validation/core';
import { readBounds } from './map-bounds';

export const PUBLIC_SORTS = ['newest', 'price-asc', 'price-desc', 'largest'] as const;

/** As a filter, it means this many or more. */
export const MOST_BEDROOMS = 5;
export const MAX_PRICE_FILTER = 1e12;
export const MAX_CLIENT_REVIEW_LENGTH = 2000;

const numeric = (label: string, schema: z.ZodNumber): z.ZodType<number> =>
  z.coerce.number<unknown>(ruleMessage('{{label}} must be a number.', { label })).pipe(schema);

/** The names are also those of the search page's address. */
export const publicFilters = z
  .object({
    q: z
      .string()
      .max(200, 'Search text can have at most 200 characters.')
      .refine((value) => !value.includes('\0'), 'Search text cannot contain a null character.')
      .describe(
        'Such as "2 bed JLT under 2m", or words of the name, reference, permit number, address or project',
      ),
    saleType: numeric('Sale type', referenceId('Sale type', 'saleTypes')),
    area: numeric('Area', referenceId('Area', 'areas')),
    category: numeric('Category', referenceId('Category', 'propertyCategories')),
    bedrooms: numeric('Bedrooms', wholeNumber('Bedrooms', 0, MOST_BEDROOMS)).describe(
      `0 is a studio, and ${MOST_BEDROOMS} is that many or more`,
    ),
    minPrice: numeric('Lowest price', decimal('Lowest price', 0, MAX_PRICE_FILTER)).describe(
      'Rents are compared by the year, here and in the sorts',
    ),
    maxPrice: numeric('Highest price', decimal('Highest price', 0, MAX_PRICE_FILTER)),
    bounds: z.string().refine(readBounds, 'Bounds must be west,south,east,north in degrees.'),
    sort: z.enum(
      PUBLIC_SORTS,
      ruleMessage('Sort must be one of {{value}}.', { value: PUBLIC_SORTS.join(', ') }),
    ),
  })
  .partial();

export const publicSearchQuery = publicFilters.extend({
  ...pageQuery.shape,
  agentId: numeric('Agent', id).optional(),
  projectId: numeric('Project', id).optional(),
});

const settledSearch = z.object({
  searchedFor: z
    .string()
    .describe('`q` as it was run. All that it asks for holds for every result'),
  ignoredWords: z.array(z.string()).describe('The words of `q` that matched nothing'),
});

export const searchResults = z.object({
  content: z.array(listingCard),
  ...pageCounts.shape,
  ...settledSearch.shape,
});

export type SettledSearch = z.output<typeof settledSearch>;
export type SearchResults = z.output<typeof searchResults>;

export const MAX_MAP_CELLS = 30;

const cellCount = (label: string) =>
  numeric(label, wholeNumber(label, 1, MAX_MAP_CELLS)).default(8);

export const mapQuery = publicFilters
  .omit({ sort: true })
  .extend({ columns: cellCount('Columns'), rows: cellCount('Rows') });

export const mapCluster = z.object({
  count: z.int(),
  latitude: z.number(),
  longitude: z.number(),
  west: z.number(),
  south: z.number(),
  east: z.number(),
  north: z.number(),
  isApproximate: z
    .boolean()
    .describe('Its listings have no pin, and stand at the centre of their community'),
  price: z
    .object({
      amount: z.number(),
      saleTypeId: z.int().nullable(),
      rentalPeriod: z.enum(RENTAL_PERIODS).nullable(),
    })
    .nullable()
    .describe('Of a single listing'),
});

export const clientReviewInput = z.object({
  rating: wholeNumber('Rating', 1, 5),
  authorName: text('Name', 120),
  review: text('Review', MAX_CLIENT_REVIEW_LENGTH),
});

// Each answer below picks its fields, so one that is added to a private answer stays private.

export const publicAgent = profileOutput
  .pick(PUBLIC_PROFILE_FIELDS)
  .extend({ ratings: ratingSummary });

export const publicListing = listingOutput
  .pick({
    ...CARD_FIELDS,
    description: true,
    tower: true,
    subCommunity: true,
    descriptionAr: true,
    plotSize: true,
    availableFrom: true,
    deposit: true,
    videoUrl: true,
    tourUrl: true,
    propertyType: true,
    propertyCategory: true,
    offeringType: true,
    propertyFurnishingStatus: true,
    ownerShip: true,
    floorNumber: true,
    numOfRooms: true,
    numOfParking: true,
    numOfBuildings: true,
    numOfFloors: true,
    numOfElevators: true,
    completePCT: true,
    preHandoverPaymentPCT: true,
    handoverDate: true,
    handoverQta: true,
    saleStartDate: true,
    amenitiesEntities: true,
    floorPlanImageURL: true,
    layoutImageURL: true,
    paymentPlans: true,
    paymentPlanDetails: true,
    locationHighlights: true,
    reference: true,
    permitNumber: true,
    permitAuthority: true,
    permitExpiry: true,
    permitUrl: true,
    isSold: true,
    viewCount: true,
  })
  .extend({
    agent: publicAgent,
    firm: z
      .object({ name: z.string(), logoUrl: z.string().nullable(), orn: z.string().nullable() })
      .nullable()
      .describe('Under whose name it is shown'),
    hasProjectPage: z.boolean(),
    faqs: z.array(faqOutput.pick({ id: true, question: true, answer: true })),
  });

export type PublicFilters = z.output<typeof publicFilters>;
export type PublicSearchQuery = z.output<typeof publicSearchQuery>;
export type ClientReviewInput = z.output<typeof clientReviewInput>;
export type PublicAgent = z.output<typeof publicAgent>;
export type PublicListing = z.output<typeof publicListing>;
export type MapQuery = z.output<typeof mapQuery>;
export type MapCluster = z.output<typeof mapCluster>;
