import { foldForSearch } from '@agent-panel/domain/core';
import { readFigure, whole, type Figure } from './search-figures';
import { areasNamed, categoryNamed, type NamedArea } from './search-names';
import { FOR_RENT, FOR_SALE, JOINING_WORD } from './search-vocabulary';

export const MAX_SEARCH_LENGTH = 200;

/** As many as "between AED 1 million and 2 million dirhams" has. */
const LONGEST_PHRASE = 8;

export type Offer = 'sale' | 'rent';

type Meaning =
  | Figure
  | { kind: 'offer'; offer: Offer }
  | { kind: 'category'; id: number }
  | { kind: 'area'; ids: number[] }
  | { kind: 'word' };

/** One thing that a search asks for. */
export type SearchTerm = Meaning & {
  /** The words that say it, folded. */
  text: string;
  /** Its place among the search's words, with any joining word before it. `end` is the first after it. */
  start: number;
  end: number;
};

const [RENT, SALE] = [whole`${FOR_RENT}`, whole`${FOR_SALE}`];

/** A comma parts words, unless it groups thousands. */
const wordsIn = (search: string): string[] =>
  search.split(/[\s،]+|(?<!\p{Nd}),|,(?!\p{Nd}{3})/u).filter((word) => foldForSearch(word) !== '');

const withWesternDigits = (text: string): string =>
  text
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('٫', '.')
    .replaceAll('٬', ',');

function meaningOf(text: string, areas?: readonly NamedArea[]): Meaning | undefined {
  const ids = areasNamed(text, areas);
  if (ids) return { kind: 'area', ids };
  const id = categoryNamed(text);
  if (id) return { kind: 'category', id };
  if (RENT.test(text)) return { kind: 'offer', offer: 'rent' };
  if (SALE.test(text)) return { kind: 'offer', offer: 'sale' };
  return readFigure(withWesternDigits(text));
}

function longestPhrase(words: string[], start: number, areas?: readonly NamedArea[]): SearchTerm {
  for (let end = Math.min(words.length, start + LONGEST_PHRASE); end > start; end--) {
    const text = words.slice(start, end).join(' ');
    const meaning = meaningOf(text, areas);
    if (meaning) return { ...meaning, text, start, end };
  }
  return { kind: 'word', text: words[start] ?? '', start, end: start + 1 };
}

/**
 * Reads what people type, in English or Arabic: "2 bed marina", "studio rent under 60k",
 * "شقة غرفتين للإيجار". Every word that means nothing more becomes a term of its own, to be looked
 * for as text. Terms of one kind are alternatives, except prices, sizes and words, which all hold.
 */
export function readSearch(search: string, areas?: readonly NamedArea[]): SearchTerm[] {
  const words = wordsIn(search).map(foldForSearch);
  const terms: SearchTerm[] = [];
  for (let next = 0; next < words.length;) {
    const term = longestPhrase(words, next, areas);
    next = term.end;
    const isJoining = term.kind === 'word' && JOINING_WORD.test(term.text);
    if (!isJoining) terms.push({ ...term, start: terms.at(-1)?.end ?? 0 });
  }
  return terms;
}

/** The search as it was typed, less one of its terms. */
export function withoutTerm(search: string, { start, end }: SearchTerm): string {
  return wordsIn(search)
    .filter((_, index) => index < start || index >= end)
    .join(' ');
}
