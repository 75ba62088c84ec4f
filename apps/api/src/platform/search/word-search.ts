import { foldForSearch } from '@agent-panel/domain/core';
import { sql } from 'kysely';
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

/** Longest first, as those narrow the most. A hyphen parts "Al-Barsha", but not the reference "AP7-1042". */
export function wordsOf(text: string): string[] {
  const words = foldForSearch(text).split(/[ ,،]|(?<=\p{L})\p{Pd}(?=\p{L})/u);
  return [...new Set(words.filter(Boolean))]
    .slice(0, MAX_WORDS)
    .sort((a, b) => b.length - a.length);
}

/**
 * Whether one of the index's columns contains the word, at any place in it. `scope` says whether the
 * query's other conditions leave one owner's rows, or much of the site.
 */
export function containsWord(
  db: Db,
  { table, columns }: WordIndex,
  word: string,
  scope: 'owner' | 'site',
): Condition {
  const inColumns = columns.map((column) => containsText(`${table}.${column}`, word));
  const inRow: Condition = sql`(${sql.join(inColumns, sql` or `)})`;
  // PostgreSQL's planner turns to its index by itself.
  if (isPostgres(db) || [...word].length < TRIGRAM) return inRow;

  const words = sql.table(WORD_TABLES + table);
  const query = `{${columns.join(' ')}} : "${word.replaceAll('"', '""')}"`;
  const matches = sql`select rowid from ${words} where ${words} match ${query}`;
  // The plus keeps the planner on the index that has the query's order and filters.
  const inIndex: Condition = sql`+${sql.ref(`${table}.id`)} in (${matches})`;
  if (scope === 'site') return inIndex;
  return sql`(case when exists (${matches} limit 1 offset ${sql.lit(COMMON)}) then ${inRow} else ${inIndex} end)`;
}

/** A condition for each word, which must all hold, in any order. */
export function allWords(text: string, matches: (word: string) => Condition): Condition {
  const conditions = wordsOf(text).map(matches);
  return conditions.length > 0 ? sql`(${sql.join(conditions, sql` and `)})` : sql`1 = 1`;
}
