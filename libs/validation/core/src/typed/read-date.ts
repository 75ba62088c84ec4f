import { phrase, type Phrase } from '@agent-panel/domain/core';
import { CellFault } from './cell-fault';
import { simplified } from './simplified';

export const DATE_ORDERS = ['month-first', 'day-first'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTHS = [
  'january يناير',
  'february فبراير',
  'march مارس',
  'april ابريل',
  'may مايو',
  'june يونيو',
  'july يوليو',
  'august اغسطس',
  'september سبتمبر',
  'october اكتوبر',
  'november نوفمبر',
  'december ديسمبر',
].map((names) => names.split(' '));

const [FIRST_YEAR, LAST_YEAR] = [1900, 2100];

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME =
  /(?:t|,? )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|[+-]\d\d(?::?\d\d)?)?$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2}) ?[-/.] ?(\d{1,2}) ?[-/.] ?(\d{4}|\d\d)$/;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const MONTH = String.raw`(?<month>\p{L}{3,9})`;
const NAMED = [`${DAY}[-/., ]*(?:of )?${MONTH}`, `${MONTH}[-/., ]*${DAY}`].map(
  (start) => new RegExp(String.raw`^${start}[-/., ]+(?<year>\d{4}|\d\d)$`, 'u'),
);

function isoDay(yearText = '', month: number, day: number): string | null {
  const year = Number(yearText) + (yearText.length === 2 ? 2000 : 0);
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= FIRST_YEAR && year <= LAST_YEAR ? date.toISOString().slice(0, 10) : null;
}

function readOrderless(text: string): string | null {
  const [year, month, day] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (year) return isoDay(year, Number(month), Number(day));

  const named = NAMED.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!named) return null;
  const index = MONTHS.findIndex((names) =>
    names.some((name) => name.startsWith(named.month ?? '')),
  );
  return isoDay(named.year, index + 1, Number(named.day));
}

export type DateReadings = Record<DateOrder, string | null>;

/** The day that a cell names under each order. Its time of day, if any, is dropped. */
export function dateReadings(cell: string): DateReadings {
  const text = simplified(cell).replace(WEEKDAY, '').replace(TIME, '');
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) {
    const day = readOrderless(text);
    return { 'month-first': day, 'day-first': day };
  }
  return {
    'month-first': isoDay(year, Number(first), Number(second)),
    'day-first': isoDay(year, Number(second), Number(first)),
  };
}

export type OpenDate = Record<DateOrder | 'cell', string>;

export interface DateRule {
  order: DateOrder;
  /** `file`: a date in it settles the order. `open`: none does. `mixed`: they disagree. */
  basis: 'file' | 'open' | 'mixed' | 'irrelevant';
  /** For a mixed file: a date of each kind, and where it is. */
  conflict?: string;
  /** Where the order is not settled: the file's first date that has two readings. */
  example?: OpenDate;
  /** The same, in parts. */
  conflictPhrase?: Phrase;
  isChosen: boolean;
}

export function readDate(
  cell: string,
  { order, conflict, conflictPhrase, isChosen }: DateRule,
): string | CellFault {
  const readings = dateReadings(cell);
  const [monthFirst, dayFirst] = [readings['month-first'], readings['day-first']];
  const isDoubtful = conflict && !isChosen && monthFirst && dayFirst && monthFirst !== dayFirst;
  const day = readings[order];
  if (day && !isDoubtful) return day;
  if (monthFirst ?? dayFirst) {
    return new CellFault(
      phrase("The file mixes {{conflict}}. Write the month's name, as in 5 Jun 2027.", {
        conflict: conflictPhrase ?? conflict,
      }),
    );
  }
  const example = order === 'month-first' ? '3/14/2026' : '14/3/2026';
  return new CellFault(
    phrase('Expected a full date, such as {{example}} or 14 Mar 2026.', { example }),
  );
}
