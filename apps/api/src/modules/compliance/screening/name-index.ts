import { setImmediate } from 'node:timers/promises';
import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { wordsOfName, type Word } from './name-words';

export interface ListEntry {
  reference: string;
  /** The first is its main name. */
  names: string[];
  /** Aliases that the list itself calls too weak to identify anyone. */
  weakNames: string[];
  details: string;
}

export interface Found {
  entry: ListEntry;
  matchedName: string;
  score: number;
}

interface ListedWord extends Word {
  names: ListedName[];
  entries: Set<ListEntry>;
}

interface ListedName {
  entry: ListEntry;
  text: string;
  words: ListedWord[];
  /** Its words, run together. */
  whole: string;
  isWeak: boolean;
}

/** The listed words that one word may be a spelling of, each with how alike they are. */
type Likes = Map<ListedWord, number>;

// tools/bench/screening.mjs measures what a change to these does.
const LEAST_SCORE = 0.81;
const LEAST_WEAK_SCORE = 0.97;
/** How rare the shared words must be, together, where one name is only a part of the other. */
const LEAST_EVIDENCE = 1.5;
/** Where the part is the listed name's first and last word, as people often give it. */
const LEAST_EVIDENCE_OF_ENDS = 0.7;
/** Taken off a name that is only a part. */
const PART_COST = 0.03;
/** How alike two names must be that are compared letter by letter, without their spaces. */
const LEAST_RUN_TOGETHER = 0.87;
const LEAST_LIKENESS = 0.62;
const CACHED_WORDS = 50_000;
const ENTRIES_AT_ONCE = 20;

/** An e is written for an a as often as for an i. */
const vowelDistance = (one: string, other: string): number =>
  Math.min(
    ...['a', 'i'].map((vowel) =>
      distance(one.replaceAll('e', vowel), other.replaceAll('e', vowel)),
    ),
  );

const isSwap = (one: string, other: string): boolean =>
  one.length === other.length &&
  [...one].some(
    (letter, at) => one.slice(0, at) + one.charAt(at + 1) + letter + one.slice(at + 2) === other,
  );

function likeness(one: Word, other: Word): number {
  if (one.sound === other.sound) return 1;
  const isSameSkeleton = one.skeleton === other.skeleton;
  if (one.isArabic !== other.isArabic)
    return isSameSkeleton && one.skeleton !== '' ? (one.skeleton.length > 2 ? 0.9 : 0.8) : 0;
  const length = Math.max(one.sound.length, other.sound.length);
  if (Math.abs(one.sound.length - other.sound.length) > 3) return 0;
  const edits = distance(one.sound, other.sound);
  if (edits > 4) return 0;
  const apart =
    edits === 2 && isSwap(one.sound, other.sound) ? 1 : vowelDistance(one.sound, other.sound);
  if (apart === 0) return 0.98;
  // Vowels are what spellings differ in most.
  const alike = 1 - ((isSameSkeleton && !one.isArabic ? 0.7 : 1) * apart) / length;
  return alike >= LEAST_LIKENESS ? alike : 0;
}

const runTogether = (words: Word[]): string => words.map(({ sound }) => sound).join('');

/** For a slip that moves the end of a word, such as one in "Abdul" or "al". */
function byLetters(one: string, other: string): number {
  if (Math.abs(one.length - other.length) > 3) return 0;
  const alike = 1 - distance(one, other) / Math.max(one.length, other.length);
  return alike >= LEAST_RUN_TOGETHER ? alike : 0;
}

/** Finds the entries of one list that a name may belong to, whatever the order of its words. */
export class NameIndex {
  private readonly words = new Map<string, ListedWord>();
  private readonly wholeNames = new Map<string, ListedName[]>();
  private readonly likes = new LRUCache<string, Likes>({ max: CACHED_WORDS });

  /** Other requests are answered while it is built. */
  static async of(entries: ListEntry[]): Promise<NameIndex> {
    const index = new NameIndex();
    for (const [at, entry] of entries.entries()) {
      if (at % ENTRIES_AT_ONCE === 0) await setImmediate();
      for (const text of entry.names) index.add(entry, text, false);
      for (const text of entry.weakNames) index.add(entry, text, true);
    }
    return index;
  }

  private add(entry: ListEntry, text: string, isWeak: boolean): void {
    const words = wordsOfName(text);
    if (words.length < (isWeak ? 2 : 1)) return;
    const whole = runTogether(words);
    const name: ListedName = { entry, text, isWeak, whole, words: [] };
    for (const word of words) {
      const listed = this.words.get(word.sound) ?? { ...word, names: [], entries: new Set() };
      this.words.set(word.sound, listed);
      listed.names.push(name);
      listed.entries.add(name.entry);
      name.words.push(listed);
    }
    this.wholeNames.set(whole, [...(this.wholeNames.get(whole) ?? []), name]);
  }

  private likesOf(word: Word): Likes {
    let likes = this.likes.get(word.sound);
    if (!likes) {
      likes = new Map();
      for (const listed of this.words.values()) {
        const alike = likeness(word, listed);
        if (alike > 0) likes.set(listed, alike);
      }
      this.likes.set(word.sound, likes);
    }
    return likes;
  }

  /** From 1, for a word that one entry has, down to about a third for Muhammad. */
  private weightOf(word: Word): number {
    let entries = 0;
    for (const [listed, alike] of this.likesOf(word))
      if (alike > 0.95) entries += listed.entries.size;
    return 1 / (1 + 0.35 * Math.log(Math.max(1, entries)));
  }

  private score(asked: Likes[], weights: number[], { words }: ListedName): number {
    const pairs = asked
      .flatMap((likes, from) =>
        words.map((word, to) => ({ from, to, alike: likes.get(word) ?? 0 })),
      )
      .filter(({ alike }) => alike > 0)
      .sort((one, other) => other.alike - one.alike);
    const [paired, pairedListed] = [new Set<number>(), new Set<number>()];
    let [shared, evidence] = [0, 0];
    for (const { from, to, alike } of pairs) {
      if (paired.has(from) || pairedListed.has(to)) continue;
      paired.add(from);
      pairedListed.add(to);
      shared += alike;
      evidence += alike * (weights[from] ?? 0);
    }
    const whole = (2 * shared) / (asked.length + words.length);
    if (paired.size === 1) return whole >= LEAST_WEAK_SCORE ? whole : 0;
    const hasEnds =
      pairedListed.has(0) && pairedListed.has(words.length - 1) && words.length > asked.length;
    const isPart =
      paired.size === Math.min(asked.length, words.length) &&
      evidence >= (hasEnds ? LEAST_EVIDENCE_OF_ENDS : LEAST_EVIDENCE);
    return isPart ? Math.max(whole, Math.min(0.9, shared / paired.size - PART_COST)) : whole;
  }

  /** Each entry once, by its best name. */
  find(name: string): Found[] {
    const words = wordsOfName(name);
    const asked = words.map((word) => this.likesOf(word));
    const weights = words.map((word) => this.weightOf(word));
    const shared = new Map<ListedName, number>();
    for (const likes of asked)
      for (const word of likes.keys())
        for (const listed of word.names) shared.set(listed, (shared.get(listed) ?? 0) + 1);

    const scores = new Map<ListedName, number>();
    const whole = runTogether(words);
    for (const [listed, count] of shared) {
      const byWords = count >= Math.min(2, words.length) ? this.score(asked, weights, listed) : 0;
      scores.set(listed, Math.max(byWords, byLetters(whole, listed.whole)));
    }
    // Pak Do Chun is also written Pak Dochun.
    for (const listed of this.wholeNames.get(whole) ?? []) scores.set(listed, 1);

    const best = new Map<ListEntry, Found>();
    for (const [{ entry, text, isWeak }, score] of scores)
      if (
        score >= (isWeak ? LEAST_WEAK_SCORE : LEAST_SCORE) &&
        score > (best.get(entry)?.score ?? 0)
      )
        best.set(entry, { entry, matchedName: text, score: Math.round(score * 100) / 100 });
    return [...best.values()];
  }
}
