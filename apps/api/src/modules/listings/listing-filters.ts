import type { ListingSort } from '@agent-panel/domain/listings';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { FilterFields } from '../../platform/search/filter-to-sql';
import { containsWords, wordsOf, type WordIndex } from '../../platform/search/word-search';
import { asFlag, isLive, isPublic } from './listing-visibility';

export const LISTING_WORDS: WordIndex = {
  table: 'listings',
  columns: ['searchName', 'searchReference', 'searchPermit', 'searchAddress', 'searchHome'],
};

// Folded text has no line break, so what a user types cannot match across two columns.
const KEYWORDS = sql.join(
  LISTING_WORDS.columns.map((column) => sql`coalesce(${sql.ref(`listings.${column}`)}, '')`),
  sql` || ${sql.lit('\n')} || `,
);

/** The import that last updated a listing, or else the one that added it. */
export const LAST_IMPORT = sql<number | null>`coalesce(
  (select max(events."importId") from "listingEvents" events where events."listingId" = listings.id),
  listings."importId"
)`;
import { YEARLY_PRICE } from './yearly-price';

/** A function, because what is public depends on the date. */
export const listingFilters = (db: Db, scope: 'owner' | 'site'): FilterFields => ({
  id: { column: 'listings.id', type: 'integer' },
  name: { column: 'listings.searchName', type: 'folded' },
  reference: { column: 'listings.searchReference', type: 'folded' },
  permitNumber: { column: 'listings.searchPermit', type: 'folded' },
  address: { column: 'listings.searchAddress', type: 'folded' },
  keywords: {
    column: sql`(${KEYWORDS})`,
    type: 'folded',
    contains: (text) => containsWords(db, LISTING_WORDS, wordsOf(text), scope),
  },
  permitExpiry: { column: 'listings.permitExpiry', type: 'text' },
  availability: { column: 'listings.availability', type: 'text' },
  isPublic: { column: asFlag(isPublic()), type: 'integer' },
  isLive: { column: asFlag(isLive()), type: 'integer' },
  agentId: { column: 'listings.agentId', type: 'integer' },
  agencyId: { column: 'listings.agencyId', type: 'integer' },
  importId: { column: LAST_IMPORT, type: 'integer' },
  firmId: { column: 'listings.firmId', type: 'integer' },
  projectIdOfThis: { column: 'listings.projectId', type: 'integer' },
  'project.developerId': { column: 'projects.developerId', type: 'integer' },
  'listingStatus.id': { column: 'listings.statusId', type: 'integer' },
  developerApprovalStatus: { column: 'listings.developerApprovalStatus', type: 'text' },
  'pendingEdit.listingStatus.id': { column: 'listings.revisionStatusId', type: 'integer' },
  'pendingEdit.developerApprovalStatus': {
    column: 'listings.revisionDeveloperStatus',
    type: 'text',
  },
  amount: { column: 'listings.amount', type: 'decimal' },
  landArea: { column: 'listings.landArea', type: 'decimal' },
  numOfBedrooms: { column: 'listings.numOfBedrooms', type: 'integer' },
  'area.id': { column: 'listings.areaId', type: 'integer' },
  'saleType.id': { column: 'listings.saleTypeId', type: 'integer' },
  'propertyType.id': { column: 'listings.propertyTypeId', type: 'integer' },
  'propertyCategory.id': { column: 'listings.propertyCategoryId', type: 'integer' },
});

export const LISTING_ORDERS: Record<ListingSort, RawBuilder<unknown>> = {
  newest: sql`listings.id desc`,
  oldest: sql`listings.id`,
  changed: sql`listings."updatedAt" desc, listings.id desc`,
  'price-asc': sql`${YEARLY_PRICE}, listings.id`,
  'price-desc': sql`${YEARLY_PRICE} desc, listings.id`,
  name: sql`listings."searchName", listings.id`,
  reference: sql`listings."searchReference", listings.id`,
  'permit-expiry': sql`listings."permitExpiry" nulls last, listings.id`,
};
