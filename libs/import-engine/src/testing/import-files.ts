import { strToU8 } from 'fflate';
import { TEMPLATE_COLUMNS, readListings, readTable, suggestMapping } from '..';

export const BASE = {
  name: 'Canal loft',
  amount: '990000',
  landArea: '700',
  address: 'Bay Square',
};

const quoted = (cell, delimiter) =>
  cell.includes(delimiter) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

export const csv = (rows, delimiter = ',') =>
  rows.map((cells) => cells.map((cell) => quoted(cell, delimiter)).join(delimiter)).join('\n');

/** The template's header and rows, with the required cells filled where a row leaves them out. */
export const templateRows = (rows) => [
  TEMPLATE_COLUMNS,
  ...rows.map((row) => TEMPLATE_COLUMNS.map((name) => ({ ...BASE, ...row })[name] ?? '')),
];

export const tableOf = (content, sheet?) =>
  readTable(
    typeof content === 'string'
      ? { name: 'a.csv', bytes: strToU8(content) }
      : { name: 'a.xlsx', bytes: content },
    sheet,
  );

export async function read(content, options = {}, projects = [], own = []) {
  const reading = readListings(await tableOf(content), options, projects, own, 1);
  return { ...reading, listings: reading.rows.map(({ values }) => values) };
}

export const readRows = (rows, options = {}, projects = []) =>
  read(csv(templateRows(rows)), options, projects);

export const readMatched = async (content, options = {}, projects = [], own = []) =>
  read(content, { mapping: suggestMapping(await tableOf(content)), ...options }, projects, own);
