import {
  EMIRATES,
  EMIRATES_IN_ARABIC,
  findArea,
  foldForSearch,
  fromAreas,
  REFERENCE_LISTS,
} from '@agent-panel/domain/core';
import { readSearch, spellingsOf, type SearchTerm } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';
import { allOf, containsWords, wordsOf } from '../../platform/search/word-search';
import { LISTING_WORDS, matchesTerms } from '../listings';

interface Named {
  id: number;
  names: string;
}

const inArabic = (emirate: string): string =>
  EMIRATES_IN_ARABIC[emirate as keyof typeof EMIRATES_IN_ARABIC];

const areaNames = fromAreas((areas): Named[] =>
  areas.map(({ id, name, arabicName, emirate, shortForms }) => ({
    id,
    names: foldForSearch([name, arabicName, emirate, inArabic(emirate), ...shortForms].join(' ')),
  })),
);

const CATEGORY_NAMES: Named[] = REFERENCE_LISTS.propertyCategories.map(({ id, name }) => ({
  id,
  names: foldForSearch(name),
}));

const anyOf = (conditions: Condition[]): Condition => sql`(${sql.join(conditions, sql` or `)})`;

function refersTo(column: string, items: Named[], word: string): Condition[] {
  const ids = items.filter(({ names }) => names.includes(word)).map(({ id }) => id);
  return ids.length > 0 ? [sql`${sql.ref(column)} in (${sql.join(ids)})`] : [];
}

/** A word may be in the listing's own text, or in the name of its category, area or project. */
async function matchesWords(db: Db, words: string[]): Promise<Condition> {
  if (words.length === 0) return allOf([]);
  const projects = await db
    .selectFrom('projects')
    .select(['id', 'searchName as names'])
    .where(anyOf(words.map((word) => containsText('searchName', word))))
    .execute();
  const [plain, named]: [string[], Condition[]] = [[], []];
  for (const word of words) {
    const ways = [
      ...refersTo('listings.propertyCategoryId', CATEGORY_NAMES, word),
      ...refersTo('listings.areaId', areaNames(), word),
      ...refersTo('listings.projectId', projects, word),
    ];
    if (ways.length === 0) plain.push(word);
    else named.push(anyOf([...ways, containsWords(db, LISTING_WORDS, [word], 'site')]));
  }
  // The index finds the plain words together, in one pass.
  return allOf([containsWords(db, LISTING_WORDS, plain, 'site'), ...named]);
}

const ADDRESS_PARTS = sql`(', ' || replace(listings."searchAddress", '،', ',') || ',')`;

const addressNames = (name: string): Condition =>
  containsText(ADDRESS_PARTS, `, ${foldForSearch(name)},`);

/**
 * A listing without a community is placed by a whole part of its address, unless that also names
 * another emirate. A title or a tower places nothing: Marina Heights is in Abu Dhabi too.
 */
function isInCommunity(id: number): Condition {
  const area = findArea(id);
  const own: Condition = sql`listings."areaId" = ${id}`;
  if (!area) return own;
  const elsewhere = EMIRATES.filter((emirate) => emirate !== area.emirate).flatMap((emirate) => [
    emirate,
    inArabic(emirate),
  ]);
  return sql`(${own} or (listings."areaId" is null
    and ${anyOf([area.name, ...spellingsOf(area)].map(addressNames))}
    and not ${anyOf(elsewhere.map(addressNames))}))`;
}

/** A name in quotation marks is looked for whole. */
const wordsOfTerm = ({ text }: SearchTerm): string[] =>
  text.includes(' ') ? [text] : wordsOf(text);

export const leftoverWords = (search: string): SearchTerm[] =>
  readSearch(search).filter(({ kind }) => kind === 'word');

/** What was understood is a filter and nothing else. Only the leftover words are looked for as text. */
export async function matchesQuery(db: Db, search: string): Promise<Condition> {
  const terms = readSearch(search);
  const areaIds = terms.flatMap((term) => (term.kind === 'area' ? term.ids : []));
  const facts = terms.filter(({ kind }) => kind !== 'area' && kind !== 'word');
  return allOf([
    await matchesWords(db, [...new Set(leftoverWords(search).flatMap(wordsOfTerm))]),
    ...(areaIds.length > 0 ? [anyOf([...new Set(areaIds)].map(isInCommunity))] : []),
    matchesTerms(facts, () => allOf([])),
  ]);
}
