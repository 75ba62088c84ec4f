import { EMIRATES_IN_ARABIC, foldForSearch } from '@agent-panel/domain/core';
import { readFigure, whole, type Figure } from './search-figures';
import { areasNamed, categoryNamed, type NamedArea } from './search-names';
import { FOR_RENT, FOR_SALE, FURNISHINGS, isFiller } from './search-vocabulary';

export const MAX_SEARCH_LENGTH = 200;

/** As many as "between AED 1 million and 2 million dirhams" has. */
const LONGEST_PHRASE = 8;

export type Offer = 'sale' | 'rent';

type Meaning =
  | Figure
  | { kind: 'offer'; offer: Offer }
  | { kind: 'category' | 'furnishing'; id: number }
  | { kind: 'area'; ids: number[] }
  | { kind: 'word' };

/** One thing that a search asks for. */
export type SearchTerm = Meaning & {
  /** The words that say it, folded. */
  text: string;
  /** Its place among the search's words, with any filler before it. `end` is the first after it. */
  start: number;
  end: number;
};

const [RENT, SALE] = [whole`${FOR_RENT}`, whole`${FOR_SALE}`];
/** Each is one word to look for, or "Ras Al Khaimah" could be given up in part. */
const EMIRATE_NAMES = new Set(Object.entries(EMIRATES_IN_ARABIC).flat().map(foldForSearch));
const FURNISHED = FURNISHINGS.map(([id, name]) => ({ id, pattern: whole`${name}` }));

/** Text in quotation marks is one word. A comma parts words, unless it groups thousands. */
const WORD = /["“][^"“”]+["”]|(?:[^\s,،]|(?<=\p{Nd}),(?=\p{Nd}{3}))+/gu;
const AROUND_A_WORD = /^"+|[".!?؟;؛:]+$/g;
const JOINED_IN_ARABIC = /^[وب]/;
/** It ends "130k max", but in "2 bed max 130k" it belongs to what follows. */
const LIMIT_WORD = / (?:max|maximum|budget|most|under|below|over|above|up)$/;
const BARE_SUM = /^[1-9]\d{4,7}$/;

const wordsIn = (search: string): string[] =>
  (search.match(WORD) ?? []).filter((word) => foldForSearch(word) !== '');

const withWesternDigits = (text: string): string =>
  text
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('٫', '.')
    .replaceAll('٬', ',');

function meaningOf(text: string, areas?: readonly NamedArea[]): Meaning | undefined {
  const ids = areasNamed(text, areas);
  if (ids) return { kind: 'area', ids };
  if (EMIRATE_NAMES.has(text)) return { kind: 'word' };
  const id = categoryNamed(text);
  if (id) return { kind: 'category', id };
  if (RENT.test(text)) return { kind: 'offer', offer: 'rent' };
  if (SALE.test(text)) return { kind: 'offer', offer: 'sale' };
  const furnishing = FURNISHED.find(({ pattern }) => pattern.test(text));
  if (furnishing) return { kind: 'furnishing', id: furnishing.id };
  // Arabic writes "and" and "with" as the first letter of the next word.
  return (
    readFigure(withWesternDigits(text)) ??
    (JOINED_IN_ARABIC.test(text) ? meaningOf(text.slice(1), areas) : undefined)
  );
}

interface Word {
  text: string;
  isQuoted: boolean;
}

function longestPhrase(words: Word[], start: number, areas?: readonly NamedArea[]): SearchTerm {
  for (let end = Math.min(words.length, start + LONGEST_PHRASE); end > start; end--) {
    const phrase = words.slice(start, end);
    if (phrase.some(({ isQuoted }) => isQuoted)) continue;
    const text = phrase.map((word) => word.text).join(' ');
    const isCut = LIMIT_WORD.test(text) && /^(\p{Nd}|aed|of$|is$)/u.test(words[end]?.text ?? '');
    const meaning = isCut ? undefined : meaningOf(text, areas);
    if (meaning) return { ...meaning, text, start, end };
  }
  return { kind: 'word', text: words[start]?.text ?? '', start, end: start + 1 };
}

/** Digits alone may be a reference. Beside "2 bed" or "rent", they are a budget. */
function withBudget(terms: SearchTerm[], words: Word[]): SearchTerm[] {
  const kinds = terms.map(({ kind }) => kind);
  if (kinds.includes('price') || kinds.every((kind) => kind === 'word')) return terms;
  return terms.map((term) => {
    const digits = withWesternDigits(term.text);
    const isSum = BARE_SUM.test(digits) && !words[term.end - 1]?.isQuoted;
    return isSum ? { ...term, kind: 'price', max: Number(digits) } : term;
  });
}

/**
 * Reads what people type, in English or Arabic: "2 bed marina", "looking for a studio to rent under
 * 60k", "شقة غرفتين للإيجار". Every word that means nothing more, and any text in quotation marks,
 * becomes a term of its own, to be looked for as text.
 */
export function readSearch(search: string, areas?: readonly NamedArea[]): SearchTerm[] {
  const words = wordsIn(search)
    .map(foldForSearch)
    .map((word) => ({
      text: word.replace(AROUND_A_WORD, '').trim(),
      isQuoted: /^".+"$/.test(word),
    }));
  const terms: SearchTerm[] = [];
  for (let next = 0; next < words.length;) {
    const term = longestPhrase(words, next, areas);
    const isLeftOver = term.kind === 'word' && !words[next]?.isQuoted;
    next = term.end;
    if (term.text && !(isLeftOver && isFiller(term.text)))
      terms.push({ ...term, start: terms.at(-1)?.end ?? 0 });
  }
  return withBudget(terms, words);
}

const ALTERNATIVES: SearchTerm['kind'][] = ['bedrooms', 'offer', 'category', 'furnishing', 'area'];

/** Every filter holds for a result. Within one, as in "villa or townhouse", any term will do. */
export function filtersOf(terms: SearchTerm[]): SearchTerm[][] {
  const filters = new Map<unknown, SearchTerm[]>();
  for (const term of terms) {
    const key = ALTERNATIVES.includes(term.kind) ? term.kind : term;
    filters.set(key, [...(filters.get(key) ?? []), term]);
  }
  return [...filters.values()];
}

/** The search as it was typed, less some of its terms. */
export function withoutTerms(search: string, terms: SearchTerm[]): string {
  return wordsIn(search)
    .filter((_, index) => !terms.some(({ start, end }) => index >= start && index < end))
    .join(' ');
}

const IN_NAMES: SearchTerm['kind'][] = ['word', 'area', 'category'];

/**
 * The search with quotation marks around what may be one name, as "Marina Heights" and "Villa 12"
 * are: a leftover word, with the places and categories that stand right beside it.
 */
export function withNamesQuoted(search: string): string {
  const words = wordsIn(search);
  const runs: { start: number; end: number; kinds: Set<SearchTerm['kind']> }[] = [];
  for (const { kind, text, end } of readSearch(search)) {
    if (!IN_NAMES.includes(kind) || /["“]/.test(words[end - 1] ?? '')) continue;
    const start = end - text.split(' ').length;
    const last = runs.at(-1);
    if (last?.end === start) Object.assign(last, { end, kinds: last.kinds.add(kind) });
    else runs.push({ start, end, kinds: new Set([kind]) });
  }
  for (const { start, end, kinds } of runs.toReversed())
    if (kinds.has('word') && kinds.size > 1)
      words.splice(start, end - start, `"${words.slice(start, end).join(' ')}"`);
  return words.join(' ');
}
