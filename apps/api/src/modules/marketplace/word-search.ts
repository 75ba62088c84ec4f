import { AREAS, foldForSearch, REFERENCE_LISTS } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';
import { allWords, containsWord, wordsOf } from '../../platform/search/word-search';
import { LISTING_WORDS } from '../listings';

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

const idsNamed = (items: Named[], word: string): number[] =>
  items.filter(({ names }) => names.includes(word)).map(({ id }) => id);

const refersTo = (column: string, ids: number[]): Condition[] =>
  ids.length > 0 ? [sql`${sql.ref(column)} in (${sql.join(ids)})`] : [];

function matchesWord(db: Db, word: string, projectIds: number[]): Condition {
  const ofCategory = refersTo('listings.propertyCategoryId', idsNamed(CATEGORY_NAMES, word));
  // "Villa" asks for villas, not for every flat in Jumeirah Village.
  const isCategory = CATEGORY_NAMES.some(({ names }) => names === `${word} ${word}s`);
  const ways = isCategory
    ? [...ofCategory, containsWord(db, { ...LISTING_WORDS, columns: ['searchName'] }, word, 'site')]
    : [
        ...ofCategory,
        ...refersTo('listings.areaId', idsNamed(AREA_NAMES, word)),
        ...refersTo('listings.projectId', projectIds),
        containsWord(db, LISTING_WORDS, word, 'site'),
      ];
  return sql`(${sql.join(ways, sql` or `)})`;
}

/** Each word may name anything, so that "villa JVC" finds the villas in Jumeirah Village Circle. */
export async function matchesWords(db: Db, text: string): Promise<Condition> {
  const projects = await db
    .selectFrom('projects')
    .select(['id', 'searchName as names'])
    .where((eb) => eb.or(wordsOf(text).map((word) => containsText('searchName', word))))
    .execute();
  return allWords(text, (word) => matchesWord(db, word, idsNamed(projects, word)));
}
