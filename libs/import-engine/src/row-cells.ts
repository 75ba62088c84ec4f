import { COLUMNS, type ColumnName } from './columns';
import type { ReadOptions } from './import-schemas';
import { locateColumns } from './match-columns';
import type { Row, Table } from './table';

/** A row's text for one of our columns. */
export type CellOf = (row: Row, column: ColumnName) => string;

/** The three sources of a cell's text: a correction, the file, and the value for every row. */
export interface RowCells {
  places: Map<ColumnName, number>;
  inFile: CellOf;
  /** The file's, or else the fixed value. */
  uncorrected: CellOf;
  /** A correction, or else the file's. */
  ownCell: CellOf;
  /** The text that is read. */
  cellOf: CellOf;
  isCorrected(row: Row, column: ColumnName): boolean;
  /** Whether the agent typed the text here, for the row or for all of them. */
  isTyped(row: Row, column: ColumnName): boolean;
  /** Whether any source has this column for the row, even blank. */
  isGiven(row: Row, column: ColumnName): boolean;
}

const WEB_ADDRESS = /^https?:\/\/[^…]+(?<!\.\.\.)$/i;

export function createRowCells(table: Table, options: ReadOptions): RowCells {
  const { corrections, fixedValues } = options;
  const places = locateColumns(table, options);
  const correction = (row: Row, column: ColumnName): string | undefined =>
    corrections?.[row.number]?.[column]?.trim();
  const fixed = (column: ColumnName): string => fixedValues?.[column]?.trim() ?? '';

  const inFile: CellOf = (row, column) => {
    const index = places.get(column);
    if (index === undefined) return '';
    const [text = '', link] = [row.cells[index], row.links?.[index]];
    // A cell that is typed over keeps its old link, so a whole address in its text wins.
    return link && COLUMNS[column].kind === 'link' && !WEB_ADDRESS.test(text) ? link : text;
  };
  const ownCell: CellOf = (row, column) => correction(row, column) ?? inFile(row, column);
  const isCorrected = (row: Row, column: ColumnName): boolean =>
    correction(row, column) !== undefined;

  return {
    places,
    inFile,
    ownCell,
    isCorrected,
    uncorrected: (row, column) => inFile(row, column) || fixed(column),
    cellOf: (row, column) => ownCell(row, column) || fixed(column),
    isTyped: (row, column) =>
      isCorrected(row, column) || (fixed(column) !== '' && inFile(row, column) === ''),
    isGiven: (row, column) =>
      places.has(column) || isCorrected(row, column) || fixed(column) !== '',
  };
}
