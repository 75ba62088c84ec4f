import {
  EMIRATES_IN_ARABIC,
  foldForSearch,
  fromAreas,
  REFERENCE_LISTS,
} from '@agent-panel/domain/core';
import { readSearch, type SearchTerm } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';
import { allOf, containsWords, wordsOf } from '../../platform/search/word-search';
import { LISTING_WORDS, matchesTerms } from '../listings';

interface Named {
  id: number;
  names: string;
}

const areaNames = fromAreas((areas): Named[] =>
  areas.map(({ id, name, arabicName, emirate, shortForms }) => ({
    id,
    names: foldForSearch(
      [
        name,
        arabicName,
        emirate,
        EMIRATES_IN_ARABIC[emirate as keyof typeof EMIRATES_IN_ARABIC],
        ...shortForms,
      ].join(' '),
    ),
  })),
);

const CATEGORY_NAMES: Named[] = REFERENCE_LISTS.propertyCategories.map(({ id, name }) => ({
  id,
  names: foldForSearch(`${name} ${name}s`),
}));

const idsNamed = (items: Named[], word: string): number[] =>
  items.filter(({ names }) => names.includes(word)).map(({ id }) => id);

const refersTo = (column: string, ids: number[]): Condition[] =>
  ids.length > 0 ? [sql`${sql.ref(column)} in (${sql.join(ids)})`] : [];

/** The ways to match a word that names a category, an area or a project. None for any other word. */
function namedBy(db: Db, word: string, projects: Named[]): Condition[] {
  const ofCategory = refersTo('listings.propertyCategoryId', idsNamed(CATEGORY_NAMES, word));
  // "Villa" asks for villas, not for every flat in Jumeirah Village.
  if (CATEGORY_NAMES.some(({ names }) => names === `${word} ${word}s`))
    return [
      ...ofCategory,
      containsWords(db, { ...LISTING_WORDS, columns: ['searchName'] }, [word], 'site'),
    ];
  const ways = [
    ...ofCategory,
    ...refersTo('listings.areaId', idsNamed(areaNames(), word)),
    ...refersTo('listings.projectId', idsNamed(projects, word)),
  ];
  return ways.length > 0 ? [...ways, containsWords(db, LISTING_WORDS, [word], 'site')] : [];
}

/** Each word may name anything, so that "villa JVC" finds the villas in Jumeirah Village Circle. */
function matchesWords(db: Db, text: string, projects: Named[]): Condition {
  const words = wordsOf(text);
  const [plain, named]: [string[], Condition[]] = [[], []];
  for (const word of words) {
    const ways = namedBy(db, word, projects);
    if (ways.length > 0) named.push(sql`(${sql.join(ways, sql` or `)})`);
    else plain.push(word);
  }
  // The index finds the plain words together, in one pass.
  return allOf([containsWords(db, LISTING_WORDS, plain, 'site'), ...named]);
}

/** What the search is understood to ask for, and whatever has all of its words as they are. */
export async function matchesQuery(db: Db, text: string): Promise<Condition> {
  const terms = readSearch(text);
  const words = new Set([text, ...terms.map((term) => term.text)].flatMap(wordsOf));
  const projects = await db
    .selectFrom('projects')
    .select(['id', 'searchName as names'])
    .where((eb) => eb.or([...words].map((word) => containsText('searchName', word))))
    .execute();

  if (terms.length === 0) return matchesWords(db, text, projects);

  const asWords = (some: SearchTerm[]): Condition =>
    matchesWords(db, some.map((term) => term.text).join(' '), projects);
  const understood = (some: SearchTerm[]): Condition =>
    matchesTerms(some, (term) => asWords([term]));
  const plain = terms.filter(({ kind }) => kind === 'word');
  // An area already matches its name as text, so only the others have two readings.
  const areas = terms.filter(({ kind }) => kind === 'area');
  const others = terms.filter((term) => !plain.includes(term) && !areas.includes(term));
  return allOf([
    asWords(plain),
    understood(areas),
    ...(others.length > 0 ? [sql<boolean>`(${understood(others)} or ${asWords(others)})`] : []),
  ]);
}
