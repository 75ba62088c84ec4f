import { foldForSearch, fromAreas } from '@agent-panel/domain/core';
import {
  filtersOf,
  readSearch,
  RENTAL_SALE_TYPES,
  spellingsOf,
  type Bounds,
  type Offer,
  type SearchTerm,
} from '@agent-panel/domain/listings';
import { sql, type RawBuilder } from 'kysely';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';
import { allOf, wordsOf } from '../../platform/search/word-search';
import { STATED_PRICE } from './yearly-price';

const anyOf = (conditions: Condition[]): Condition => sql`(${sql.join(conditions, sql` or `)})`;

// Folded text has no line break, so what a user types cannot match across two columns.
const TEXT = sql.raw(
  `(listings."searchName" || '\n' || listings."searchReference" || '\n' || listings."searchAddress" || '\n' ||
    coalesce(listings."searchPermit", '') || '\n' ||
    coalesce(listings."searchHome", ''))`,
);

export function within(value: RawBuilder<unknown>, { min, max }: Bounds): Condition[] {
  return [
    ...(min === undefined ? [] : [sql<boolean>`${value} >= ${min}`]),
    ...(max === undefined ? [] : [sql<boolean>`${value} <= ${max}`]),
  ];
}

export function isOffered(offer: Offer): Condition {
  const operator = sql.raw(offer === 'rent' ? 'in' : 'not in');
  return sql`listings."saleTypeId" ${operator} (${sql.join(RENTAL_SALE_TYPES)})`;
}

const namedInAddress = fromAreas(
  (areas) =>
    new Map(
      areas.map((area) => [
        area.id,
        spellingsOf(area).map((name) => containsText('listings.searchAddress', name)),
      ]),
    ),
);

/** A listing that has no area of its own is placed by its address. */
export function isInArea(ids: number[]): Condition {
  const inAddress = ids.flatMap((id) => namedInAddress().get(id) ?? []);
  const own: Condition = sql`listings."areaId" in (${sql.join(ids)})`;
  if (inAddress.length === 0) return own;
  return sql`(${own} or (listings."areaId" is null and ${anyOf(inAddress)}))`;
}

/** How text is looked for: all of a `word` term's words, or a place's name whole. */
type TextMatcher = (term: SearchTerm) => Condition;

const inOwnText: TextMatcher = ({ kind, text }) =>
  kind === 'word'
    ? allOf(wordsOf(text).map((word) => containsText(TEXT, word)))
    : containsText(TEXT, text);

function conditionOf(term: SearchTerm, hasText: TextMatcher): Condition {
  switch (term.kind) {
    case 'bedrooms':
      return allOf(within(sql.ref('listings.numOfBedrooms'), term));
    case 'bathrooms':
      return allOf(within(sql.ref('listings.numOfBathrooms'), term));
    case 'price':
      return allOf([...within(STATED_PRICE, term), ...(term.isYearly ? [isOffered('rent')] : [])]);
    case 'furnishing':
      return sql`listings."furnishingStatusId" = ${term.id}`;
    case 'size':
      return allOf(within(sql.ref('listings.landArea'), term));
    case 'offer':
      return isOffered(term.offer);
    case 'category':
      return sql`listings."propertyCategoryId" = ${term.id}`;
    case 'area':
      // A tower may be named for another place, as Marina Heights in Abu Dhabi is.
      return anyOf([isInArea(term.ids), hasText(term)]);
    case 'word':
      return hasText(term);
  }
}

export function matchesTerms(terms: SearchTerm[], hasText: TextMatcher): Condition {
  return allOf(
    filtersOf(terms).map((filter) => anyOf(filter.map((term) => conditionOf(term, hasText)))),
  );
}

/** It reads each row's text, so the query's other conditions should leave one owner's listings. */
export function matchesSearch(search: string): Condition {
  const understood = matchesTerms(readSearch(search), inOwnText);
  // A reference may look like something else, as "2BR" and "Villa 12" do.
  return anyOf([understood, sql`listings."searchReference" = ${foldForSearch(search)}`]);
}
