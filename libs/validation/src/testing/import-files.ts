import { strToU8, zipSync } from 'fflate';
import { TEMPLATE_COLUMNS, readListings, readTable, suggestMapping } from '../import';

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

export async function read(content, options = {}, projects = []) {
  const reading = readListings(await tableOf(content), options, projects);
  return { ...reading, listings: reading.rows.map(({ values }) => values) };
}

export const readRows = (rows, options = {}, projects = []) =>
  read(csv(templateRows(rows)), options, projects);

export const readMatched = async (content, options = {}) =>
  read(content, { mapping: suggestMapping(await tableOf(content)), ...options });

const STYLES = { date: 1, percent: 2 };

function cellXml(cell, address) {
  if (cell === null) return '';
  if (typeof cell === 'string')
    return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (cell.error) return `<c r="${address}" t="e"><f>1/0</f><v>${cell.error}</v></c>`;
  return `<c r="${cell.address ?? address}" s="${STYLES[cell.style] ?? 0}"><v>${cell.value}</v></c>`;
}

/** `sheets` maps a name to rows of text, numbers, `{ value, style }` or `{ error }`. */
export function workbook(sheets, extraFiles = {}) {
  const names = Object.keys(sheets);
  const sheetXml = (rows) =>
    `<worksheet><sheetData>${rows
      .map(
        (cells, row) =>
          `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (row + 1))).join('')}</row>`,
      )
      .join('')}</sheetData></worksheet>`;
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="t" Type="${relations}/styles" Target="styles.xml"/>${names.map((_, index) => `<Relationship Id="s${index}" Type="${relations}/worksheet" Target="worksheets/sheet${index}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="10"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, index) => [`xl/worksheets/sheet${index}.xml`, sheetXml(sheets[name])]),
    ),
    ...extraFiles,
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
    { level: 1 },
  );
}
