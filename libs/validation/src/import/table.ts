import { cleanCell, nameKey } from './cell-text';
import { REASON_HEADER } from './columns';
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
}

export interface Table {
  header: Row;
  /** The columns with a header or a value. No two have the same name. */
  columns: { name: string; index: number }[];
  /** The filled rows below the header. */
  rows: Row[];
  /** Null for a workbook. */
  delimiter: string | null;
  sheet: string | null;
  sheets: string[];
}

export const tooManyRows = (): FileRefusal =>
  new FileRefusal(
    `A file can have at most ${counted(IMPORT_LIMITS.rows)} rows. Split it into smaller files.`,
  );

export const tooManyColumns = (): FileRefusal =>
  new FileRefusal(`A file can have at most ${IMPORT_LIMITS.columns} columns.`);

/** Adds a row unless it is empty, and holds the file to its limits. */
export function addRow(rows: Row[], number: number, given: string[]): void {
  if (number > IMPORT_LIMITS.lines) throw tooManyRows();
  const filled = given.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (filled === 0) return;
  if (filled > IMPORT_LIMITS.columns) throw tooManyColumns();
  if (rows.length >= IMPORT_LIMITS.rows + IMPORT_LIMITS.headerSearch) throw tooManyRows();

  const cells = given.slice(0, filled).map(cleanCell);
  if (cells.some((cell) => cell.length > IMPORT_LIMITS.cellLength)) {
    throw new FileRefusal(
      `Row ${number} has a cell of more than ${counted(IMPORT_LIMITS.cellLength)} characters.`,
    );
  }
  rows.push({ number, cells, width: given.length });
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

function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

function nameColumns(header: Row, rows: Row[]): Table['columns'] {
  const columns: Table['columns'] = [];
  for (let index = 0; index < Math.min(header.width, IMPORT_LIMITS.columns); index++) {
    const given = header.cells[index]?.replace(/\s+/g, ' ');
    if (given === REASON_HEADER || (!given && !rows.some(({ cells }) => cells[index]))) continue;
    const place = `Column ${columnLetters(index)}`;
    const isRepeat = given && columns.some(({ name }) => name === given);
    columns.push({ name: isRepeat ? `${given} (${place})` : given || place, index });
  }
  return columns;
}

export function toTable(
  filled: Row[],
  source: Pick<Table, 'delimiter' | 'sheet' | 'sheets'>,
): Table {
  const header = findHeader(filled);
  if (!header) throw new FileRefusal('File cannot be empty');
  const rows = filled.filter(({ number }) => number > header.number);
  if (rows.length > IMPORT_LIMITS.rows) throw tooManyRows();
  return { ...source, header, columns: nameColumns(header, rows), rows };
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
