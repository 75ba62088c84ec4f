import {
  COLUMN_NAMES,
  isStored,
  REQUIRED_COLUMNS,
  STORED_COLUMNS,
  type ColumnName,
  type ImportProject,
  type ListingValues,
  type StoredColumn,
} from './columns';
import { counted, describeRemark, FileRefusal, type Remark } from './faults';
import { settleDateOrder, settleDecimalMarks, type CellOf } from './file-conventions';
import { IMPORT_LIMITS } from './import-limits';
import type { ReadOptions } from './import-schemas';
import { areaUnitOf, locateColumns } from './match-columns';
import { changedColumns, createMatcher } from './own-listings';
import { createCellReader } from './read-cell';
import type { DateRule } from '../typed/read-date';
import { readRow, type RowContext } from './read-row';
import { createWidthCheck, whyNotAListing } from './row-shapes';
import type { Row, Table } from './table';

export interface ReadRow {
  source: Row;
  values: ListingValues;
  isFaulty: boolean;
  /** The listing that has the row's reference, and the fields in which the row differs from it. */
  saved?: ListingValues;
  changed?: StoredColumn[];
}

export interface Reading {
  rows: ReadRow[];
  faults: Remark[];
  notes: Remark[];
  dates: DateRule;
  /** The text that was read for a cell: a correction, the file's own, or the fixed value. */
  cellOf: CellOf;
}

function ignoredValues(rows: Row[], cellOf: CellOf): Remark[] {
  return COLUMN_NAMES.filter((name) => !isStored(name)).flatMap((column) => {
    const [first, ...others] = rows.filter((row) => cellOf(row, column));
    if (!first) return [];
    const message =
      others.length > 0
        ? `This value is ignored, here and in ${counted(others.length)} more: the site keeps ${column} itself.`
        : `This value is ignored: the site keeps ${column} itself.`;
    return { row: first.number, column, value: cellOf(first, column), message };
  });
}

/** Reads every row, and reports every fault. Throws `FileRefusal` if no row can be read. */
export function readListings(
  table: Table,
  options: ReadOptions,
  projects: ImportProject[],
  ownListings: Partial<ListingValues>[] = [],
): Reading {
  const { corrections, fixedValues } = options;
  const places = locateColumns(table, options);
  const ownCell: CellOf = (row, column) =>
    corrections?.[row.number]?.[column]?.trim() ??
    row.cells[places.get(column) ?? row.cells.length] ??
    '';
  const cellOf: CellOf = fixedValues
    ? (row, column) => ownCell(row, column) || (fixedValues[column]?.trim() ?? '')
    : ownCell;

  const faults: Remark[] = [];
  const notes: Remark[] = [];
  const aboutRow = ({ number }: Row, message: string): Remark => ({
    row: number,
    column: null,
    value: '',
    message,
  });

  const listed = table.rows.filter((row) => {
    const reason = whyNotAListing(row, table, ownCell);
    if (reason) notes.push(aboutRow(row, reason));
    return !reason;
  });
  if (listed.length === 0)
    throw new FileRefusal('The file has a header, but no properties below it.');

  // A row whose cells have shifted says nothing about the file's conventions.
  const widthFault = createWidthCheck(table);
  const aligned = listed.filter((row) => !widthFault(row));
  const dates = settleDateOrder(aligned, cellOf, options.dateOrder);
  const markOf = settleDecimalMarks(aligned, cellOf, table.delimiter);
  const areaUnit = areaUnitOf(options);
  const readers: RowContext['readers'] = STORED_COLUMNS.map((name) => [
    name,
    createCellReader(name, { mark: () => markOf(name), dates, areaUnit, projects }),
  ]);
  const projectsById = new Map(projects.map((project) => [project.id, project]));
  const matchOf = createMatcher(ownListings);

  const rows = listed.map((source): ReadRow => {
    const before = faults.length;
    const shifted = widthFault(source);
    const cell = (column: ColumnName): string => cellOf(source, column);
    const addTo = (remarks: Remark[]) => (column: ColumnName, message: string) => {
      if (!shifted) remarks.push({ row: source.number, column, value: cell(column), message });
    };
    if (shifted) faults.push(aboutRow(source, shifted));
    else if (source.width < table.header.cells.length) {
      notes.push(
        aboutRow(source, `This row ends after ${source.width} cells. The rest were read as empty.`),
      );
    }
    const fault = addTo(faults);
    const isGiven = (column: ColumnName): boolean =>
      places.has(column) ||
      corrections?.[source.number]?.[column] !== undefined ||
      cell(column) !== '';

    const { saved, firstRow } = shifted ? {} : matchOf(cell('reference'), source.number);
    if (firstRow) fault('reference', `Row ${firstRow} has this reference too.`);
    const lacking = saved ? [] : REQUIRED_COLUMNS.filter((column) => !isGiven(column));
    if (lacking.length > 0)
      fault(
        'reference',
        `None of your properties has this reference, and a new one needs ${lacking.join(', ')}.`,
      );
    const values = readRow({
      readers: lacking.length > 0 ? readers.filter(([column]) => isGiven(column)) : readers,
      projects: projectsById,
      saved,
      isGiven,
      cell,
      fault,
      note: addTo(notes),
    });

    if (faults.length > IMPORT_LIMITS.faults && faults[0]) {
      throw new FileRefusal(
        `The file has more than ${counted(IMPORT_LIMITS.faults)} problems, so a column probably holds something else. The first: ${describeRemark(faults[0])}`,
      );
    }
    const isFaulty = faults.length > before;
    return { source, values, isFaulty, saved, changed: saved && changedColumns(saved, values) };
  });

  return { rows, faults, notes: [...ignoredValues(aligned, cellOf), ...notes], dates, cellOf };
}
