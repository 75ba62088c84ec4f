import { foldForSearch } from '@agent-panel/domain/core';
import { sql, type RawBuilder } from 'kysely';
import { isPostgres } from '../database/dialect';
import type { Db } from '../database/tables';
import { containsText, type Condition } from './filter-to-sql';

/** Folded columns that a migration has indexed by trigram: with FTS5 on SQLite, and pg_trgm on PostgreSQL. */
export interface WordIndex {
  table: string;
  columns: string[];
}

/** The name of each of SQLite's own tables for such an index starts with this. */
export const WORD_TABLES = 'words_';

const MAX_WORDS = 10;
const TRIGRAM = 3;
/** Past this many matches on the whole site, reading one owner's rows is quicker than listing the matches. */
const COMMON = 1000;
/** Up to this many, opening each match is quicker than reading a large firm's rows. */
const RARE = 10_000;

/** Longest first, as those narrow the most. A hyphen parts "Al-Barsha", but not the reference "AP7-1042". */
export function wordsOf(text: string): string[] {
  const words = foldForSearch(text).split(/[ ,،]|(?<=\p{L})\p{Pd}(?=\p{L})/u);
  return [...new Set(words.filter(Boolean))]
    .slice(0, MAX_WORDS)
    .sort((a, b) => b.length - a.length);
}

export const allOf = (conditions: Condition[]): Condition =>
  conditions.length > 0 ? sql`(${sql.join(conditions, sql` and `)})` : sql`1 = 1`;

function matchesIn({ table, columns }: WordIndex, words: string[]): RawBuilder<unknown> {
  const index = sql.table(WORD_TABLES + table);
  const phrases = words.map((word) => `"${word.replaceAll('"', '""')}"`);
  const query = `{${columns.join(' ')}} : (${phrases.join(' ')})`;
  return sql`select rowid from ${index} where ${index} match ${query}`;
}

const isIndexed = (word: string): boolean => [...word].length >= TRIGRAM;

/** Whether so few rows of the site have the words that a query should start from them. */
export async function areRare(db: Db, index: WordIndex, words: string[]): Promise<boolean> {
  const long = words.filter(isIndexed);
  if (long.length === 0) return false;
  const matches = isPostgres(db)
    ? sql`select 1 from ${sql.table(index.table)} where ${containsWords(db, index, long, 'site')}`
    : matchesIn(index, long);
  const { rows } = await sql`${matches} limit 1 offset ${sql.lit(RARE)}`.execute(db);
  return rows.length === 0;
}

export type WordScope = 'owner' | 'site' | 'rare';

/**
 * Whether each word is in one of the index's columns, at any place in it. `scope` says whether the
 * query's other conditions leave one owner's rows or much of the site, or that the words `areRare`.
 */
export function containsWords(
  db: Db,
  { table, columns }: WordIndex,
  words: string[],
  scope: WordScope,
): Condition {
  const inRow = (word: string): Condition => {
    const inColumns = columns.map((column) => containsText(`${table}.${column}`, word));
    return sql`(${sql.join(inColumns, sql` or `)})`;
  };
  const long = words.filter(isIndexed);
  // PostgreSQL's planner turns to its index by itself.
  if (isPostgres(db) || long.length === 0) return allOf(words.map(inRow));

  const matches = matchesIn({ table, columns }, long);
  const id = sql.ref(`${table}.id`);
  // The plus keeps the planner on the index that has the query's order and filters.
  const inIndex: Condition = sql`+${id} in (${matches})`;
  const isCommon = sql`exists (${matches} limit 1 offset ${sql.lit(COMMON)})`;
  const ways: Record<WordScope, Condition> = {
    owner: sql`(case when ${isCommon} then ${allOf(long.map(inRow))} else ${inIndex} end)`,
    rare: sql`${id} in (${matches})`,
    site: inIndex,
  };
  return allOf([ways[scope], ...words.filter((word) => !long.includes(word)).map(inRow)]);
}
