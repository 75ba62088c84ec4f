import { messageOf, type Message } from '@agent-panel/domain/core';
import { CellFault } from './cell-fault';
import { dateReadings } from './read-date';
import {
  readArea,
  readCoordinate,
  readCount,
  readMoney,
  readPercent,
  type Mark,
  type NumberReading,
} from './read-number';
import { simplified } from './simplified';

/**
 * What a form holds for text that its field cannot read. No schema takes it for a number or a date,
 * so it stops the save, and a draft keeps it as it was typed.
 */
export interface Unread {
  unread: string;
}

export const isUnread = (value: unknown): value is Unread =>
  typeof value === 'object' && value !== null && 'unread' in value;

/** A value, null for a blank field, or why the text has no one reading. */
export type Reading<Value> = { value: Value | null } | { fault: Message };

const READERS = {
  money: readMoney,
  area: (text, mark) => readArea(text, mark, 'sqft'),
  percent: readPercent,
  coordinate: readCoordinate,
  count: (text, mark) => readCount(text, mark),
  bedrooms: (text, mark) => readCount(text, mark, 'numOfBedrooms'),
} satisfies Record<string, (text: string, mark: Mark) => NumberReading | CellFault>;

export type NumberKind = keyof typeof READERS;

/** Longer than any number or date that people write, and short enough to read on every key. */
export const MAX_TYPED_LENGTH = 60;

const PERIOD = /year|yr|annu|month|week|day|night|سنو|شهر/;

export function readTypedNumber(typed: string, kind: NumberKind): Reading<number> {
  // A mark at the end is a number half typed, or a sentence's full stop.
  const text = simplified(typed.trim()).replace(/(\d)[.,]$/, '$1');
  if (text === '') return { value: null };
  if (text.length > MAX_TYPED_LENGTH) return { fault: 'This is too long for a number.' };

  // The UAE writes 1,250 for the thousand. Its visitors may mean the same by 1.250.
  const reading = READERS[kind](text, () => (/\.\d{3}(?!\d)/.test(text) ? null : '.'));
  const isFault = reading instanceof CellFault;
  if (kind === 'money' && (PERIOD.test(text) || (!isFault && reading.isRent)))
    return { fault: 'Type the amount alone, without its period.' };
  if (isFault) return { fault: messageOf(reading) };
  return Number.isFinite(reading.value)
    ? { value: reading.value }
    : { fault: 'This is too long for a number.' };
}

/** As `YYYY-MM-DD`. Day first, as in the UAE, unless only the other order gives a day. */
export function readTypedDate(typed: string): Reading<string> {
  const text = typed.trim();
  if (text === '') return { value: null };
  const readings = text.length > MAX_TYPED_LENGTH ? undefined : dateReadings(text);
  const value = readings?.['day-first'] ?? readings?.['month-first'];
  return value ? { value } : { fault: 'Expected a day that exists, such as 14 Mar 2026.' };
}
