import { phrase, inWords, type Phrase } from '@agent-panel/domain/core';
import {
  simplified,
  provenMark,
  dateReadings,
  type DecimalMark,
  type DateRule,
  type OpenDate,
} from '@agent-panel/validation/core';
import { COLUMNS, STORED_COLUMNS, type ColumnKind, type ColumnName } from './columns';
import type { DateOrder } from './import-schemas';
import { remembered } from './remembered';
import type { CellOf, RowCells } from './row-cells';
import type { Row } from './table';

type TextOf<Column> = (row: Row, column: Column) => string;

interface Cells<Column> {
  inFile: TextOf<Column>;
  cellOf: TextOf<Column>;
  isCorrected(row: Row, column: Column): boolean;
}

export const columnsOf = (...kinds: ColumnKind[]): ColumnName[] =>
  STORED_COLUMNS.filter((name) => kinds.includes(COLUMNS[name].kind));

/**
 * What is typed in the preview proves nothing about the file. A cell that was typed over counts
 * only where no other speaks, so that a correction can end a conflict and never turns other rows.
 */
const untouched =
  <Column>({ inFile, isCorrected }: Cells<Column>): TextOf<Column> =>
  (row, column) =>
    isCorrected(row, column) ? '' : inFile(row, column);

/** The order is settled once for the whole file. `chosen` counts only where its dates do not. */
export function settleDateOrder<Column>(
  rows: Row[],
  cells: Cells<Column>,
  chosen: DateOrder | undefined,
  columns: Column[],
): DateRule {
  const rule = orderBy(rows, columns, untouched(cells), chosen);
  const isOverruled = rule.basis === 'file' && chosen !== undefined && rule.order !== chosen;
  if (rule.basis !== 'open' && !isOverruled) return rule;
  const original = orderBy(rows, columns, cells.inFile, chosen);
  if (isOverruled) return original;
  if (original.basis === 'file') return original;
  const example = firstOpenDate(rows, columns, cells.cellOf);
  return { ...rule, example, basis: example ? 'open' : 'irrelevant' };
}

function firstOpenDate<Column>(
  rows: Row[],
  columns: Column[],
  cellOf: TextOf<Column>,
): OpenDate | undefined {
  for (const column of columns) {
    for (const cell of new Set(rows.map((row) => cellOf(row, column)))) {
      const { 'month-first': monthFirst, 'day-first': dayFirst } = dateReadings(cell);
      if (monthFirst && dayFirst && monthFirst !== dayFirst)
        return { cell, 'month-first': monthFirst, 'day-first': dayFirst };
    }
  }
  return undefined;
}

function orderBy<Column>(
  rows: Row[],
  columns: Column[],
  cellOf: TextOf<Column>,
  chosen?: DateOrder,
): DateRule {
  const proofs: Record<DateOrder, Phrase[]> = { 'month-first': [], 'day-first': [] };
  const seen = new Set(['']);
  for (const row of rows) {
    for (const column of columns) {
      const cell = cellOf(row, column);
      if (seen.has(cell)) continue;
      seen.add(cell);
      const { 'month-first': monthFirst, 'day-first': dayFirst } = dateReadings(cell);
      if (Boolean(monthFirst) !== Boolean(dayFirst))
        proofs[monthFirst ? 'month-first' : 'day-first'].push(
          phrase('{{cell}} in row {{number}}', { cell, number: row.number }),
        );
    }
  }

  const { 'month-first': months, 'day-first': days } = proofs;
  const commoner = days.length > months.length ? 'day-first' : 'month-first';
  const unsettled = { order: chosen ?? commoner, isChosen: chosen !== undefined };
  if (months[0] && days[0]) {
    const conflict = phrase('month-first dates ({{value}}) and day-first dates ({{value2}})', {
      value: months[0],
      value2: days[0],
    });
    return {
      ...unsettled,
      basis: 'mixed',
      conflict: inWords(conflict),
      conflictPhrase: conflict,
      example: firstOpenDate(rows, columns, cellOf),
    };
  }
  if (months[0] ?? days[0]) return { order: commoner, basis: 'file', isChosen: false };
  return { ...unsettled, basis: 'open' };
}

/**
 * Gives the mark that decides a number such as 1,250: the one that its column proves, else the one
 * that the file proves. Coordinates prove nothing, as they are pasted from maps.
 */
export function settleDecimalMarks(
  rows: Row[],
  cells: RowCells,
  delimiter: string | null,
): (column: ColumnName) => DecimalMark | null {
  function marksIn(column: ColumnName, cellOf: CellOf): DecimalMark[] {
    const texts = new Set(rows.map((row) => cellOf(row, column)));
    return [...new Set([...texts].flatMap((text) => provenMark(simplified(text)) ?? []))];
  }
  const provenIn = remembered((column: ColumnName) => {
    const marks = marksIn(column, untouched(cells));
    return marks.length > 0 ? marks : marksIn(column, cells.inFile);
  });

  function settle(column: ColumnName): DecimalMark | null {
    const own = provenIn(column);
    const [mark, other] =
      own.length > 0
        ? own
        : new Set(columnsOf('money', 'area', 'count', 'percent').flatMap(provenIn));
    if (mark) return other ? null : mark;
    // Spreadsheets that write decimal commas separate their cells with semicolons.
    const usesCommas = rows.some((row) => /[,٬]/.test(cells.cellOf(row, column)));
    return usesCommas && delimiter !== ';' ? '.' : null;
  }

  return remembered(settle);
}
