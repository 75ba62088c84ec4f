import { createHash } from 'node:crypto';
import { phrase } from '@agent-panel/domain/core';
import {
  daysBetween,
  LIST_SOURCES,
  type ListSource,
  type ScreeningState,
} from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { ListMatch, ListStatus } from '@agent-panel/validation/deals';
import { FileRefusal } from '@agent-panel/validation/import';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../../platform/database/tables';
import { NameIndex } from './name-index';
import type { ReadList } from './read-list';

/** The UN's list has about a thousand entries and is published daily. The UAE's has a few hundred, and no date. */
const EXPECTED: Record<ListSource, { entries: number; days: number }> = {
  un: { entries: 500, days: 7 },
  uae: { entries: 100, days: 30 },
};
/** Of the loaded edition's entries, the share that the next must at least have. */
const LEAST_SHARE = 0.8;

/** By digest, so firms with the same edition share one, and no instance can hold a stale one. */
const indexes = new LRUCache<string, NameIndex>({ max: 8 });

const listsOf = (db: Db, bookId: number) =>
  db
    .selectFrom('sanctionLists')
    .select(['source', 'issuedOn', 'count', 'digest'])
    .where('bookId', '=', bookId);

export async function statusOf(db: Db, bookId: number, source: ListSource): Promise<ListStatus> {
  const list = await listsOf(db, bookId).where('source', '=', source).executeTakeFirst();
  if (!list) return { source, state: 'missing', entries: 0, issuedOn: null };
  const { count: entries, issuedOn } = list;
  const isOld = daysBetween(issuedOn, dubaiDate(new Date())) > EXPECTED[source].days;
  const state = entries < EXPECTED[source].entries ? 'short' : isOld ? 'old' : 'current';
  return { source, state, entries, issuedOn };
}

export const listStatuses = (db: Db, bookId: number): Promise<ListStatus[]> =>
  Promise.all(LIST_SOURCES.map((source) => statusOf(db, bookId, source)));

/** The one place that says "clear". It never does of a deal with a party whom nobody has named. */
export function screeningState(
  lists: ListStatus[],
  { isHeld, lacksParty = false }: { isHeld: boolean; lacksParty?: boolean },
): ScreeningState {
  if (isHeld) return 'held';
  if (lists.every(({ state }) => state === 'missing')) return 'no-list';
  return !lacksParty && lists.every(({ state }) => state === 'current') ? 'clear' : 'incomplete';
}

/** Returns whether its names differ from those that were loaded. */
export async function storeList(trx: Db, bookId: number, list: ReadList): Promise<boolean> {
  const { source } = list;
  const today = dubaiDate(new Date());
  const issuedOn = list.issuedOn && list.issuedOn < today ? list.issuedOn : today;
  const count = list.entries.length;
  const loaded = await listsOf(trx, bookId).where('source', '=', source).executeTakeFirst();
  if (loaded && count < loaded.count * LEAST_SHARE)
    throw new FileRefusal(
      phrase(
        'This list looks cut short: it has {{found}} entries, and the loaded one has {{loaded}}. If it is right, remove the loaded one first.',
        { found: count, loaded: loaded.count },
      ),
    );
  // A whole list is better than a newer one that is cut short.
  if (loaded && loaded.count >= EXPECTED[source].entries && issuedOn < loaded.issuedOn)
    throw new FileRefusal('This list is older than the one that is loaded.');
  const entries = JSON.stringify(list.entries);
  const row = {
    issuedOn,
    count,
    entries,
    digest: createHash('sha256').update(entries).digest('hex'),
  };
  await trx
    .insertInto('sanctionLists')
    .values({ ...row, bookId, source })
    .onConflict((conflict) => conflict.columns(['bookId', 'source']).doUpdateSet(row))
    .execute();
  return row.digest !== loaded?.digest;
}

export async function removeList(trx: Db, bookId: number, source: ListSource): Promise<void> {
  await trx
    .deleteFrom('sanctionLists')
    .where((eb) => eb.and({ bookId, source }))
    .execute();
}

/** The best match first. */
export type Screen = (name: string) => ListMatch[];

/** Null if the book has no list. */
export async function screenOf(db: Db, bookId: number): Promise<Screen | null> {
  const loaded: [ListSource, NameIndex][] = [];
  for (const { source, digest } of await listsOf(db, bookId).execute()) {
    let index = indexes.get(digest);
    if (!index) {
      const list = await listsOf(db, bookId)
        .select('entries')
        .where('source', '=', source)
        .executeTakeFirst();
      if (!list) continue;
      index = await NameIndex.of(JSON.parse(list.entries));
      indexes.set(list.digest, index);
    }
    loaded.push([source, index]);
  }
  if (loaded.length === 0) return null;
  return (name) =>
    loaded
      .flatMap(([source, index]) =>
        index.find(name).map(({ entry: { reference, names, details }, matchedName, score }) => ({
          ...{ source, reference, details, matchedName, score },
          name: names[0] ?? matchedName,
        })),
      )
      .sort((one, other) => other.score - one.score);
}
