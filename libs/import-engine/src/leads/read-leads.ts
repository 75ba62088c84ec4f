import { phrase, said, type Message } from '@agent-panel/domain/core';
import { provenMark, simplified, type DecimalMark } from '@agent-panel/validation/core';
import { isPlaceholder } from '../cell-text';
import { counted, FileRefusal } from '../faults';
import { settleDateOrder } from '../file-conventions';
import { remembered } from '../remembered';
import { createWidthCheck } from '../row-shapes';
import { columnExamples, type Row, type Table } from '../table';
import {
  LEAD_COLUMNS,
  MAX_LEAD_ROWS,
  type LeadColumn,
  type LeadReading,
  type LeadReadOptions,
  type LeadRemark,
} from './lead-schemas';
import { matchLeadColumns, type Spare } from './match-lead-columns';
import { readLeadRow } from './read-lead-row';
import type { FilledSpare } from './read-person';
import { createQuestions } from './value-questions';

const DATE_COLUMNS: LeadColumn[] = [
  'addedOnDate',
  'followUp',
  'closedOn',
  'tenancyStart',
  'tenancyEnd',
];

function reasonToLeaveOut({ header }: Table, { cells, isHidden }: Row): string | null {
  if (header.cells.every((name, at) => name === (cells[at] ?? '')))
    return 'This row was left out: it repeats the header.';
  if (/^(grand |sub)?totals?:?$/i.test(cells.find(Boolean) ?? ''))
    return 'This row was left out: it holds totals.';
  return isHidden ? 'This row was left out: it is hidden in the workbook.' : null;
}

/** The one that a column proves. Spreadsheets that write decimal commas separate their cells with semicolons. */
function markOf(cells: string[], delimiter: string | null): DecimalMark | null {
  const [mark, other] = new Set(cells.flatMap((cell) => provenMark(simplified(cell)) ?? []));
  if (mark) return other ? null : mark;
  return delimiter !== ';' && cells.some((cell) => cell.includes(',')) ? '.' : null;
}

const filledIn = (spares: Spare[], { cells }: Row): FilledSpare[] =>
  spares.flatMap((spare) => {
    const text = cells[spare.index];
    return text && !isPlaceholder(text) ? { ...spare, text } : [];
  });

/** Reads every row of a sheet of leads, owners or deals, and reports every fault. */
export function readLeads(table: Table, options: LeadReadOptions): LeadReading {
  const { kind = 'leads', corrections, dateOrder } = options;
  if (table.feed) throw new FileRefusal('Leads come in a CSV or Excel file.');
  if (table.rows.length > MAX_LEAD_ROWS)
    throw new FileRefusal(
      phrase('A file can have at most {{value}} rows. Split it into smaller files.', {
        value: counted(MAX_LEAD_ROWS),
      }),
    );
  const { mapping, places, spares } = matchLeadColumns(table, options);

  const correction = (row: Row, column: LeadColumn): string | undefined =>
    corrections?.[row.number]?.[column]?.trim();
  function inFile(row: Row, column: LeadColumn): string {
    const index = places.get(column);
    return index === undefined ? '' : (row.cells[index] ?? '');
  }
  function cellOf(row: Row, column: LeadColumn): string {
    const cell = correction(row, column) ?? inFile(row, column);
    return cell && isPlaceholder(cell) ? '' : cell;
  }
  const isCorrected = (row: Row, column: LeadColumn): boolean =>
    correction(row, column) !== undefined;

  const notes: LeadRemark[] = [];
  const listed = table.rows.filter((row) => {
    const reason = reasonToLeaveOut(table, row);
    if (reason) notes.push({ row: row.number, column: null, value: '', ...said(reason) });
    return !reason;
  });
  const dates = settleDateOrder(listed, { inFile, cellOf, isCorrected }, dateOrder, DATE_COLUMNS);
  const mark = remembered((column: LeadColumn) =>
    markOf(
      listed.map((row) => inFile(row, column)),
      table.delimiter,
    ),
  );

  const widthFault = createWidthCheck(table);
  const questions = createQuestions(options.answers);
  const faults: LeadRemark[] = [];
  const remarks = new Map<string, LeadRemark>();
  const rows = listed.flatMap((row) => {
    let isSound = true;
    const about = (column: LeadColumn | null, message: Message): LeadRemark => ({
      row: row.number,
      column,
      value: column ? cellOf(row, column) : '',
      ...said(message),
    });
    function fault(column: LeadColumn | null, message: Message): void {
      isSound = false;
      faults.push(about(column, message));
    }
    const shifted = widthFault(row);
    if (shifted) {
      fault(null, shifted);
      return [];
    }
    const lead = readLeadRow(
      {
        ...{ number: row.number, dates, mark, fault, ask: questions.ask },
        cell: (column) => cellOf(row, column),
        header: (column) => mapping[column] ?? LEAD_COLUMNS[column],
        hold: () => (isSound = false),
        remark: (column, message) =>
          remarks.set(column, remarks.get(column) ?? about(column, message)),
      },
      kind,
      filledIn(spares, row),
    );
    return isSound ? lead : [];
  });

  const { sheet, sheets } = table;
  return {
    ...{ kind, sheet, sheets, mapping, dates, rows, faults },
    columns: columnExamples(table),
    joined: spares.map(({ header }) => header),
    questions: questions.all(),
    faultyRows: listed.length - rows.length,
    notes: [...remarks.values(), ...notes],
  };
}
