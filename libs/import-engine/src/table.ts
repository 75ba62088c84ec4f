import { phrase } from '@agent-panel/domain/core';
import { cleanCell, nameKey } from './cell-text';
import { REASON_HEADER, STAMP_HEADER } from './columns';
import { counted, FileRefusal } from './faults';
import { isKnownHeader } from './header-names';
import { IMPORT_LIMITS } from './import-limits';

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Trimmed, and ending with the last filled one. */
  cells: string[];
  /** How many cells the file gave it, filled or not. */
  width: number;
  /** In a workbook: hidden by hand or by a filter. */
  isHidden?: boolean;
  /** In a workbook: where its cells link to, by position. */
  links?: Record<number, string>;
  /** In a workbook: the positions of the cells that are merged with one above. */
  merged?: number[];
  /** In a feed: marked as taken off the portal. */
  isRemoved?: boolean;
}

export interface Grid {
  header: Row;
  /** The columns with a header or a value. No two have the same name. */
  columns: { name: string; index: number }[];
  /** The filled rows below the header. */
  rows: Row[];
  /** Whose XML it is. Its columns are then ours, and its rows are numbered from 1. */
  feed?: string;
  /** Null for a workbook or a feed. */
  delimiter: string | null;
  sheet: string | null;
  sheets: string[];
  hiddenSheets?: string[];
  hiddenColumns?: number[];
  /** Where an export has its stamps, or -1. */
  stampIndex: number;
}

export interface Table extends Grid {
  /** The same for the same sheet of the same bytes. */
  key: string;
}

export const tooManyRows = (): FileRefusal =>
  new FileRefusal(
    phrase('A file can have at most {{value}} rows. Split it into smaller files.', {
      value: counted(IMPORT_LIMITS.rows),
    }),
  );

const tooManyColumns = (): FileRefusal =>
  new FileRefusal(
    phrase('A file can have at most {{columns}} columns.', { columns: IMPORT_LIMITS.columns }),
  );

/** Adds a row unless it is empty, and holds the file to its limits. */
export function addRow(rows: Row[], number: number, given: string[]): Row | undefined {
  if (number > IMPORT_LIMITS.lines) throw tooManyRows();
  const filled = given.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (filled === 0) return undefined;
  if (filled > IMPORT_LIMITS.columns) throw tooManyColumns();
  if (rows.length >= IMPORT_LIMITS.rows + IMPORT_LIMITS.headerSearch) throw tooManyRows();

  const cells = given.slice(0, filled).map(cleanCell);
  if (cells.some((cell) => cell.length > IMPORT_LIMITS.cellLength)) {
    throw new FileRefusal(
      phrase('Row {{number}} has a cell of more than {{value}} characters.', {
        number,
        value: counted(IMPORT_LIMITS.cellLength),
      }),
    );
  }
  const row = { number, cells, width: given.length };
  rows.push(row);
  return row;
}

const filledCount = (cells: string[]): number => cells.filter(Boolean).length;

/** The first of the items that score highest. */
export function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** How much a row looks like a header. One known word is not enough: a title or a value has that. */
export function headerScore(cells: string[]): number {
  const known = cells.filter(isKnownHeader).length;
  return known > 1 ? known : 0;
}

export function findHeader(rows: Row[]): Row | undefined {
  const top = rows.slice(0, IMPORT_LIMITS.headerSearch);
  const named = best(top, ({ cells }) => headerScore(cells));
  if (named && headerScore(named.cells) > 0) return named;
  const widest = Math.max(...top.map(({ cells }) => filledCount(cells)));
  return top.find(({ cells }) => filledCount(cells) > widest / 2);
}

export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

const isStampHeader = (cell = ''): boolean => nameKey(cell) === nameKey(STAMP_HEADER);

function nameColumns(header: Row, rows: Row[]): Table['columns'] {
  const columns: Table['columns'] = [];
  for (let index = 0; index < Math.min(header.width, IMPORT_LIMITS.columns); index++) {
    const given = header.cells[index]?.replace(/\s+/g, ' ');
    if (given === REASON_HEADER || isStampHeader(given)) continue;
    if (!given && !rows.some(({ cells }) => cells[index])) continue;
    const place = `Column ${columnLetters(index)}`;
    const isRepeat = given && columns.some(({ name }) => name === given);
    columns.push({ name: isRepeat ? `${given} (${place})` : given || place, index });
  }
  return columns;
}

export function toTable(
  filled: Row[],
  source: Omit<Grid, 'header' | 'columns' | 'rows' | 'stampIndex'>,
): Grid {
  const header = findHeader(filled);
  if (!header) throw new FileRefusal('File cannot be empty');
  const rows = filled.filter(({ number }) => number > header.number);
  if (rows.length > IMPORT_LIMITS.rows) throw tooManyRows();
  const stampIndex = header.cells.findIndex((cell) => isStampHeader(cell));
  return { ...source, header, columns: nameColumns(header, rows), rows, stampIndex };
}

/** By its exact name or, failing that, whatever its case and spacing. */
export function findColumn(
  { columns }: Table,
  header: string,
): Table['columns'][number] | undefined {
  return (
    columns.find(({ name }) => name === header) ??
    columns.find(({ name }) => nameKey(name) === nameKey(header))
  );
}

/** Each column with its first value, for someone who matches them. */
export const columnExamples = ({ columns, rows }: Table): { name: string; example: string }[] =>
  columns.map(({ name, index }) => ({
    name,
    example: rows.find(({ cells }) => cells[index])?.cells[index]?.slice(0, 80) ?? '',
  }));
