import { readSearch, withNamesQuoted, withoutTerms } from '@agent-panel/domain/listings';
import type { SettledSearch } from '@agent-panel/validation/marketplace';
import { leftoverWords } from './word-search';

/** Each takes a query, so any further ones are given up untried. */
const MAX_WORDS_TRIED = 6;

/**
 * The search that is run for one that was typed. If its leftover words find nothing, they are tried
 * as part of a name, and then those that match nothing are given up. A search of nothing but such
 * words stays as it is, and finds nothing.
 */
export async function settleSearch(
  typed: string,
  findsAny: (search: string) => Promise<boolean>,
): Promise<SettledSearch> {
  const asTyped = { searchedFor: typed, ignoredWords: [] };
  const words = leftoverWords(typed);
  if (words.length === 0 || (await findsAny(typed))) return asTyped;

  const withNames = withNamesQuoted(typed);
  const hasNames = readSearch(withNames).length < readSearch(typed).length;
  if (hasNames && (await findsAny(withNames))) return { searchedFor: withNames, ignoredWords: [] };
  if (!(await findsAny(withoutTerms(typed, words)))) return asTyped;

  let ignored = words;
  for (const word of words.slice(0, MAX_WORDS_TRIED)) {
    const others = ignored.filter((each) => each !== word);
    if (others.length > 0 && (await findsAny(withoutTerms(typed, others)))) ignored = others;
  }
  const searchedFor = withoutTerms(typed, ignored);
  if (readSearch(searchedFor).length === 0) return asTyped;
  return { searchedFor, ignoredWords: ignored.map(({ text }) => text) };
}
