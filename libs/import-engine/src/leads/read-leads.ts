import { messageOf, phrase, said, type Message } from '@agent-panel/domain/core';
import { firstStatusOf, LEAD_LIMITS } from '@agent-panel/domain/leads';
import {
  CellFault,
  emailAddress,
  phoneNumber,
  readDate,
  readPhone,
  simplified,
  text,
  type DateRule,
} from '@agent-panel/validation/core';
import type { ZodType } from 'zod';
import { isPlaceholder, nameKey } from '../cell-text';
import { counted, FileRefusal } from '../faults';
import { settleDateOrder } from '../file-conventions';
import { createWidthCheck } from '../row-shapes';
import { columnExamples, findColumn, type Row, type Table } from '../table';
import {
  LEAD_COLUMN_NAMES,
  MAX_LEAD_ROWS,
  type LeadColumn,
  type LeadMapping,
  type LeadReading,
  type LeadReadOptions,
  type LeadRemark,
  type LeadRow,
} from './lead-schemas';
import { LEAD_HEADERS, readLeadSource, readLeadStatus, SPARE_HEADERS } from './lead-words';

const RULES = {
  name: text('Name', LEAD_LIMITS.name),
  phone: phoneNumber('Phone'),
  email: emailAddress('Email'),
  message: text('Message', LEAD_LIMITS.message),
};

const CLOCK = /(\d{1,2}):(\d\d)(?::\d\d(?:\.\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d(?::?\d\d)?)?$/;

function suggestLeadMapping({ columns }: Table): LeadMapping {
  const mapping: LeadMapping = {};
  for (const [column, keys] of LEAD_HEADERS) {
    // Our own export names its time zone in brackets.
    const [match] = keys.flatMap((key) =>
      columns.filter(({ name }) => nameKey(name.replace(/\(.*\)$/, '')) === key),
    );
    if (match) mapping[column] = match.name;
  }
  return mapping;
}

interface Spare {
  header: string;
  index: number;
  isPhone: boolean;
}

function spareColumns({ columns }: Table, taken: number[]): Spare[] {
  return columns.flatMap(({ name: header, index }) => {
    const [kind] = SPARE_HEADERS.find(([, keys]) => keys.includes(nameKey(header))) ?? [];
    return kind && !taken.includes(index) ? { header, index, isPhone: kind === 'phone' } : [];
  });
}

/** In Dubai's time, unless the cell names its offset. A day without a time starts at midnight. */
function readInstant(cell: string, dates: DateRule): string | CellFault {
  const day = readDate(cell, dates);
  if (day instanceof CellFault) return day;
  const [, hour = '0', minute = '00', half, zone = '+04:00'] = CLOCK.exec(simplified(cell)) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  const offset = /\d/.test(zone) ? zone.replace(':', '').padEnd(5, '0') : 'Z';
  const time = new Date(`${day}T${String(hours).padStart(2, '0')}:${minute}${offset}`);
  return time.getTime() <= Date.now()
    ? time.toISOString()
    : new CellFault('This must be a time in the past.');
}

function readLead(
  number: number,
  cell: (column: LeadColumn) => string,
  spares: (Spare & { text: string })[],
  dates: DateRule,
  fault: (column: LeadColumn, message: Message) => void,
): LeadRow {
  function checked(column: LeadColumn, rule: ZodType<string>, given: string): string {
    const { data, error } = rule.safeParse(given);
    if (error) fault(column, error.issues[0]?.message ?? '');
    return data ?? '';
  }
  const optional = (column: keyof typeof RULES, given = cell(column)): string =>
    given && checked(column, RULES[column], given);

  const name = checked('name', RULES.name, `${cell('name')} ${cell('lastName')}`.trim());
  const standIn = cell('phone')
    ? undefined
    : spares.find(({ isPhone, text }) => isPhone && readPhone(text));
  const phoneCell = standIn?.text ?? cell('phone');
  const [phone, email] = [optional('phone', phoneCell) || null, optional('email') || null];
  if (!phoneCell && !cell('email')) fault('phone', 'Give a phone number or an email address.');
  const more = spares
    .filter(({ isPhone, text }) => !(isPhone && phone && readPhone(text) === phone))
    .map(({ header, text }) => `${header}: ${text}`);

  const source = readLeadSource(cell('source')) ?? 'other';
  const status = cell('status') ? readLeadStatus(cell('status')) : firstStatusOf(source);
  if (!status) fault('status', 'Expected New, In Progress, Resolved or Closed.');
  const receivedAt = cell('addedOnDate') ? readInstant(cell('addedOnDate'), dates) : null;
  if (receivedAt instanceof CellFault) fault('addedOnDate', messageOf(receivedAt));

  // "Bayut" or "Referral" says more than our source does, so the word is kept.
  const isOurs = nameKey(cell('source')) === nameKey(source);
  const word = !isOurs && (source === 'other' || source === 'portal') && cell('source');
  return {
    number,
    name,
    phone,
    email,
    source,
    status: status ?? 'NEW',
    message: optional(
      'message',
      [cell('message'), ...more, word && `(${word})`].filter(Boolean).join('\n'),
    ),
    reference: cell('reference'),
    receivedAt: receivedAt instanceof CellFault ? null : receivedAt,
    agentEmail: cell('agentEmail').toLowerCase(),
  };
}

/** Reads every row of a sheet of leads, and reports every fault. */
export function readLeads(table: Table, options: LeadReadOptions): LeadReading {
  const { mapping = suggestLeadMapping(table), corrections, dateOrder } = options;
  if (table.feed) throw new FileRefusal('Leads come in a CSV or Excel file.');
  if (table.rows.length > MAX_LEAD_ROWS)
    throw new FileRefusal(
      phrase('A file can have at most {{value}} rows. Split it into smaller files.', {
        value: counted(MAX_LEAD_ROWS),
      }),
    );
  const places = new Map<string, number>();
  for (const name of LEAD_COLUMN_NAMES) {
    const header = mapping[name];
    const column = header ? findColumn(table, header) : undefined;
    if (header && !column)
      throw new FileRefusal(
        phrase('The file has no column "{{header}}" to read {{name}} from.', { header, name }),
      );
    if (column) places.set(name, column.index);
  }

  const correction = (row: Row, column: string): string | undefined =>
    corrections?.[row.number]?.[column as LeadColumn]?.trim();
  const inFile = (row: Row, column: string): string => row.cells[places.get(column) ?? -1] ?? '';
  function cellOf(row: Row, column: string): string {
    const cell = correction(row, column) ?? inFile(row, column);
    return isPlaceholder(cell) ? '' : cell;
  }
  const isCorrected = (row: Row, column: string): boolean => correction(row, column) !== undefined;

  const spares = spareColumns(table, [...places.values()]);
  const filledSpares = ({ cells }: Row) =>
    spares
      .map((spare) => ({ ...spare, text: cells[spare.index] ?? '' }))
      .filter(({ text }) => text !== '' && !isPlaceholder(text));

  const notes: LeadRemark[] = [];
  const listed = table.rows.filter((row) => {
    const isHeader = table.header.cells.every((name, at) => name === (row.cells[at] ?? ''));
    const reason = isHeader
      ? 'This row was left out: it repeats the header.'
      : row.isHidden && 'This row was left out: it is hidden in the workbook.';
    if (reason) notes.push({ row: row.number, column: null, value: '', ...said(reason) });
    return !reason;
  });
  const dates = settleDateOrder(listed, { inFile, cellOf, isCorrected }, dateOrder);
  const widthFault = createWidthCheck(table);
  const faults: LeadRemark[] = [];
  const rows = listed.flatMap((row) => {
    const before = faults.length;
    const fault = (column: LeadColumn | null, message: Message): void => {
      faults.push({
        row: row.number,
        column,
        value: column ? cellOf(row, column) : '',
        ...said(message),
      });
    };
    const shifted = widthFault(row);
    if (shifted) fault(null, shifted);
    const lead =
      !shifted &&
      readLead(row.number, (column) => cellOf(row, column), filledSpares(row), dates, fault);
    return lead && faults.length === before ? lead : [];
  });

  const { sheet, sheets } = table;
  const faultyRows = listed.length - rows.length;
  return {
    columns: columnExamples(table),
    sheet,
    sheets,
    mapping,
    joined: spares.map(({ header }) => header),
    dates,
    rows,
    faultyRows,
    faults,
    notes,
  };
}
