import { AREAS, foldForSearch, REFERENCE_LISTS } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';

const MAX_WORDS = 10;

interface Named {
  id: number;
  names: string;
}

const AREA_NAMES: Named[] = AREAS.map(({ id, name, arabicName, emirate, shortForms }) => ({
  id,
  names: foldForSearch([name, arabicName, emirate, ...shortForms].join(' ')),
}));

const CATEGORY_NAMES: Named[] = REFERENCE_LISTS.propertyCategories.map(({ id, name }) => ({
  id,
  names: foldForSearch(`${name} ${name}s`),
}));

function refersTo(column: string, items: Named[], word: string): Condition[] {
  const ids = items.filter(({ names }) => names.includes(word)).map(({ id }) => id);
  return ids.length > 0 ? [sql`${sql.ref(column)} in (${sql.join(ids)})`] : [];
}

function matchesWord(word: string): Condition {
  const byKind = [
    containsText('listings.searchName', word),
    ...refersTo('listings.propertyCategoryId', CATEGORY_NAMES, word),
  ];
  const byPlaceOrNumber = [
    containsText('listings.searchReference', word),
    containsText('listings.searchPermit', word),
    containsText('projects.searchName', word),
    containsText('listings.searchAddress', word),
    ...refersTo('listings.areaId', AREA_NAMES, word),
  ];
  // "Villa" asks for villas, not for every flat in Jumeirah Village.
  const isCategory = CATEGORY_NAMES.some(({ names }) => names === `${word} ${word}s`);
  return sql`(${sql.join(isCategory ? byKind : [...byKind, ...byPlaceOrNumber], sql` or `)})`;
}

/** A condition for each word, so that "villa JVC" finds the villas in Jumeirah Village Circle. */
export function matchesWords(text: string): Condition[] {
  return foldForSearch(text).split(/[ ,،]/).filter(Boolean).slice(0, MAX_WORDS).map(matchesWord);
}
