import Papa from 'papaparse';
import { cellFor } from './cell-for';
import { FORMULA_START } from './cell-text';
import {
  COLUMN_NAMES,
  COLUMNS,
  REASON_HEADER,
  STAMP_HEADER,
  STORED_COLUMNS,
  type ListingValues,
} from './columns';
import type { ReadOptions } from './import-schemas';
import { locateColumns } from './match-columns';
import type { Reading } from './read-listings';
import type { Table } from './table';

/** Without it, Excel reads Arabic as Latin letters. */
const BYTE_ORDER_MARK = '\ufeff';

const NEGATIVE_NUMBER = String.raw`-[\d.]+(?:e-\d+)?$`;
const FORMULA = new RegExp(`^(?!${NEGATIVE_NUMBER})${FORMULA_START.source}`);

/** Rows that continue a file. */
export function csvLines(rows: string[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

export function writeCsv(rows: string[][]): string {
  return BYTE_ORDER_MARK + csvLines(rows);
}

/** A listing's row in an export. */
export function listingCells(values: ListingValues): string[] {
  return COLUMN_NAMES.map((name) => cellFor(values, name));
}

/** The rows with faults, in the file's own columns, each with its reasons. */
export function writeRejectedRows(
  table: Table,
  options: ReadOptions,
  { rows, faults, cellOf }: Pick<Reading, 'rows' | 'faults' | 'cellOf'>,
): string {
  const reasons = new Map<number, string[]>();
  for (const { row, column, message } of faults) {
    reasons.set(row, [...(reasons.get(row) ?? []), column ? `${column}: ${message}` : message]);
  }
  const places = locateColumns(table, options);
  const stamp = table.stampIndex < 0 ? [] : [{ name: STAMP_HEADER, index: table.stampIndex }];
  const columns = [...table.columns, ...stamp];

  const lines = rows
    .filter(({ isFaulty }) => isFaulty)
    .map(({ source, values }) => {
      const cells = [...source.cells];
      for (const name of STORED_COLUMNS) {
        const index = places.get(name);
        if (index === undefined) continue;
        // The dates that settled this file's order may not be among these rows.
        const settled =
          COLUMNS[name].kind === 'date' && cellOf(source, name) && cellFor(values, name);
        cells[index] = settled || cellOf(source, name);
      }
      const reason = `Row ${source.number}. ${reasons.get(source.number)?.join(' ')}`;
      const overflow = source.cells.slice(table.header.width);
      return [reason, ...columns.map(({ index }) => cells[index] ?? ''), ...overflow];
    });
  return writeCsv([[REASON_HEADER, ...columns.map(({ name }) => name)], ...lines]);
}
