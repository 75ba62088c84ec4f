import { messageOf, phrase, said, type Message } from '@agent-panel/domain/core';
import {
  neededColumns,
  STORED_COLUMNS,
  type ColumnName,
  type ImportProject,
  type ListingValues,
} from './columns';
import { noteDoubts } from './doubtful-values';
import type { Remark } from './faults';
import { columnsOf, settleDateOrder, settleDecimalMarks } from './file-conventions';
import type { ReadOptions } from './import-schemas';
import { saysSquareMetres } from './header-names';
import { areaUnitOf } from './match-columns';
import { headerTerms } from './price-terms';
import { createCellReader, type CellContext } from './read-cell';
import type { DateRule } from '@agent-panel/validation/core';
import { currencyFault } from './read-price';
import { readFlag } from './read-reference';
import { readRow } from './read-row';
import type { RowContext } from './row-context';
import type { CellOf, RowCells } from './row-cells';
import { createSideReader } from './side-columns';
import type { Row, Table } from './table';

export interface RowReading {
  values: ListingValues;
  faults: Remark[];
  notes: Remark[];
}

interface Way {
  /** The listing that the row updates. */
  saved?: ListingValues;
  /** By default, every column that some source has. */
  isGiven?: (column: ColumnName) => boolean;
  cellOf?: CellOf;
}

export interface RowReader {
  dates: DateRule;
  read(source: Row, way?: Way): RowReading;
}

/** Settles the file's conventions from `rows`, and reads any row by them. */
export function createRowReader(
  table: Table,
  rows: Row[],
  cells: RowCells,
  options: ReadOptions,
  projects: ImportProject[],
): RowReader {
  const kind = table.feed ? 'feed' : table.stampIndex < 0 ? 'sheet' : 'export';
  const dates = settleDateOrder(rows, cells, options.dateOrder, columnsOf('date'));
  const markOf = settleDecimalMarks(rows, cells, table.delimiter);
  const headerOf = (name: ColumnName): string =>
    table.header.cells[cells.places.get(name) ?? -1] ?? '';
  const plotUnit = saysSquareMetres(headerOf('plotSize')) ? 'sqm' : 'sqft';
  const contextOf = (name: ColumnName): CellContext => ({
    dates,
    projects,
    mayBeEscaped: kind === 'sheet',
    price: headerTerms(headerOf(name)),
    areaUnit: name === 'plotSize' ? plotUnit : areaUnitOf(options),
    mark: () => markOf(name),
  });
  const readers: RowContext['readers'] = STORED_COLUMNS.map((name) => [
    name,
    createCellReader(name, contextOf(name)),
  ]);
  const projectsById = new Map(projects.map((project) => [project.id, project]));
  const hasPriceTerms = Object.values(headerTerms(headerOf('amount'))).some(Boolean);
  const currencyOf = createSideReader(table, 'currency');
  const cityOf = createSideReader(table, 'city');
  const emirateOf = createSideReader(table, 'emirate');
  const hidePriceOf = createSideReader(table, 'hidePrice');

  function read(source: Row, way: Way = {}): RowReading {
    const { saved, cellOf = cells.cellOf } = way;
    const [faults, notes]: [Remark[], Remark[]] = [[], []];
    const cell = (column: ColumnName): string => cellOf(source, column);
    const isGiven = way.isGiven ?? ((column: ColumnName) => cells.isGiven(source, column));
    const addTo = (remarks: Remark[]) => (column: ColumnName, message: Message) => {
      remarks.push({ row: source.number, column, value: cell(column), ...said(message) });
    };
    const [fault, note] = [addTo(faults), addTo(notes)];

    const hasTyping = Boolean(options.fixedValues ?? options.corrections?.[source.number]);
    const required = neededColumns((name) => cell(name) !== '');
    const lacking =
      saved || !cells.places.has('reference') ? [] : required.filter((name) => !isGiven(name));
    if (lacking.length > 0) {
      fault(
        'reference',
        phrase('None of your properties has this reference, and a new one needs {{value}}.', {
          value: lacking.join(', '),
        }),
      );
    }
    const values = readRow({
      readers: lacking.length > 0 ? readers.filter(([column]) => isGiven(column)) : readers,
      projects: projectsById,
      dates,
      hasPriceTerms,
      city: [...new Set([cityOf(source), emirateOf(source)])].filter(Boolean).join(', '),
      hidesPrice: readFlag(hidePriceOf(source)) === true,
      source: kind,
      defaultRentalPeriod: options.defaultRentalPeriod,
      defaultSaleTypeId: options.defaultSaleTypeId,
      saved,
      isGiven,
      isTyped: (column) => hasTyping && cellOf === cells.cellOf && cells.isTyped(source, column),
      cell,
      fault,
      note,
    });
    const currency = currencyOf(source);
    const foreign = currency && currencyFault(cell('amount'), currency);
    const isPriceRead = isGiven('amount') && !faults.some(({ column }) => column === 'amount');
    if (foreign && isPriceRead) fault('amount', messageOf(foreign));
    noteDoubts(values, saved, note);
    return { values, faults, notes };
  }

  return { dates, read };
}
