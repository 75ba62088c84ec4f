import { messageOf, REFERENCE_LISTS, type Message } from '@agent-panel/domain/core';
import {
  CellFault,
  readDate,
  simplified,
  type DateRule,
  type DecimalMark,
} from '@agent-panel/validation/core';
import type { ZodType } from 'zod';
import { NO_CHOICE, type LeadColumn } from './lead-schemas';
import { readCategory, readYesOrNo } from './lead-words';
import type { Questions } from './value-questions';

/** One row of a file of people, as each part of the reader sees it. */
export interface LeadCells {
  number: number;
  dates: DateRule;
  ask: Questions['ask'];
  cell(column: LeadColumn): string;
  header(column: LeadColumn): string;
  /** The decimal mark that decides a number such as 1,250. */
  mark(column: LeadColumn): DecimalMark | null;
  fault(column: LeadColumn, message: Message): void;
  /** Leaves the row out until a question is answered. */
  hold(): void;
  /** Said once for the file. */
  remark(column: LeadColumn, message: Message): void;
  /** Adds a line to the row's note. */
  keep(header: string, text: string): void;
}

/** Null for a blank cell and for a faulty one. */
export function checked<Value>(
  row: LeadCells,
  column: LeadColumn,
  rule: ZodType<Value>,
  given: unknown = row.cell(column),
): Value | null {
  if (given === '' || given === null) return null;
  const { data, error } = rule.safeParse(given);
  if (error) row.fault(column, error.issues[0]?.message ?? '');
  return data ?? null;
}

export function parsed<Value>(
  row: LeadCells,
  column: LeadColumn,
  read: (cell: string, mark: () => DecimalMark | null) => Value | CellFault,
): Value | null {
  const cell = row.cell(column);
  const value = cell ? read(cell, () => row.mark(column)) : null;
  if (!(value instanceof CellFault)) return value;
  row.fault(column, messageOf(value));
  return null;
}

export const dayIn = (row: LeadCells, column: LeadColumn): string | null =>
  parsed(row, column, (cell) => readDate(cell, row.dates));

const CLOCK = /(\d{1,2}):(\d\d)(?::\d\d(?:\.\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d(?::?\d\d)?)?$/;

/** In Dubai's time, unless the cell names its offset. A day without a time is taken at `usualHour`. */
export function instantIn(row: LeadCells, column: LeadColumn, usualHour: string): string | null {
  const day = dayIn(row, column);
  if (!day) return null;
  const [, hour = usualHour, minute = '00', half, zone = '+04:00'] =
    CLOCK.exec(simplified(row.cell(column))) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  const offset = /\d/.test(zone) ? zone.replace(':', '').padEnd(5, '0') : 'Z';
  const time = new Date(`${day}T${String(hours).padStart(2, '0')}:${minute}${offset}`);
  if (!Number.isNaN(time.getTime())) return time.toISOString();
  row.fault(column, 'There is no such time of day.');
  return null;
}

export function flagIn(row: LeadCells, column: LeadColumn): boolean | null {
  return parsed(row, column, (cell) => {
    const word = readYesOrNo(cell);
    return word ? word === 'yes' : new CellFault('Write Yes or No.');
  });
}

/** One of our words. The row waits for the answer about any other. */
export function wordIn<Word extends string>(
  row: LeadCells,
  column: LeadColumn,
  read: (cell: string) => Word | undefined,
  choices: readonly Word[],
): Word | null {
  const value = row.cell(column);
  const known = value ? read(value) : null;
  if (known !== undefined) return known;
  const answer = row.ask({ column, value, row: row.number, isRequired: true, choices });
  if (answer === null) row.hold();
  row.keep(row.header(column), value);
  return choices.find((choice) => choice === answer) ?? null;
}

const CATEGORIES = [NO_CHOICE, ...REFERENCE_LISTS.propertyCategories.map(({ id }) => String(id))];

export function categoryOf(row: LeadCells, value: string): number | null {
  const id =
    readCategory(value) ??
    row.ask({ column: 'type', value, row: row.number, isRequired: false, choices: CATEGORIES });
  return Number(id) || null;
}

/** The values of a cell that holds several. Google parts them with three colons. */
export const listIn = (cell: string, marks = /:::|[,;|\n،]/): string[] =>
  cell ? cell.split(marks).flatMap((part) => part.trim() || []) : [];
