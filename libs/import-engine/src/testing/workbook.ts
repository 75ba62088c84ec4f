import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escaped = (text) =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');

const relation = (id, type, target) =>
  `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
const relations = (list) => `<Relationships>${list.join('')}</Relationships>`;

function cellXml(cell, address, formats) {
  if (cell === null) return '';
  if (cell.error) return `<c r="${address}" t="e"><f>1/0</f><v>${cell.error}</v></c>`;
  const {
    value,
    format,
    formula,
    address: place = address,
  } = typeof cell === 'object' ? cell : { value: cell };
  const start = `<c r="${place}" s="${format ? formats.push(format) : 0}"`;
  if (value === undefined) return `${start}/>`;
  if (formula) return `${start} t="str"><f>${escaped(formula)}</f><v>${value}</v></c>`;
  return typeof value === 'string'
    ? `${start} t="inlineStr"><is><t>${escaped(value)}</t></is></c>`
    : `${start}><v>${value}</v></c>`;
}

function sheetXml({ rows, hiddenRows = [], hiddenColumn, merges = [], links = {} }, formats) {
  const rowXml = (cells, index) => {
    const xml = cells.map((cell, column) =>
      cellXml(cell, String.fromCharCode(65 + column) + (index + 1), formats),
    );
    return `<row r="${index + 1}" hidden="${hiddenRows.includes(index + 1)}">${xml.join('')}</row>`;
  };
  return [
    `<worksheet xmlns:r="${RELATIONS}">`,
    hiddenColumn
      ? `<cols><col min="${hiddenColumn}" max="${hiddenColumn}" hidden="1"/></cols>`
      : '',
    `<sheetData>${rows.map(rowXml).join('')}</sheetData><mergeCells>`,
    ...merges.map((range) => `<mergeCell ref="${range}"/>`),
    '</mergeCells><hyperlinks>',
    ...Object.keys(links).map((address) => `<hyperlink ref="${address}" r:id="${address}"/>`),
    '</hyperlinks></worksheet>',
  ].join('');
}

/** A format is a code, or the number of a built-in one. */
function stylesXml(formats) {
  const idOf = (format, index) => (typeof format === 'number' ? format : 164 + index);
  const codes = formats.map((format, index) =>
    typeof format === 'number'
      ? ''
      : `<numFmt numFmtId="${idOf(format, index)}" formatCode="${escaped(format)}"/>`,
  );
  const styles = [0, ...formats.map(idOf)].map((id) => `<xf numFmtId="${id}"/>`);
  return `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`;
}

/**
 * Written by hand, so that no test rests on the reader's own writer. `sheets` maps a name to rows,
 * or to `{ rows, state, hiddenRows, hiddenColumn, merges, links }`. A cell is text, a number,
 * `{ value, format, formula, address }` or `{ error }`.
 */
export function workbook(sheets, { files = {}, date1904 = 'false' } = {}) {
  const list = Object.entries(sheets).map(([name, sheet]) => ({
    name,
    state: 'visible',
    ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
  }));
  const formats = [];
  const entries = list.map(
    ({ name, state }, index) =>
      `<sheet name="${name}" state="${state}" sheetId="${index + 1}" r:id="s${index}"/>`,
  );
  const parts = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relations([relation('w', 'officeDocument', 'xl/workbook.xml')]),
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><workbookPr date1904="${date1904}"/><sheets>${entries.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      relation('t', 'styles', 'styles.xml'),
      ...list.map((_, index) => relation(`s${index}`, 'worksheet', `worksheets/s${index}.xml`)),
    ]),
    ...files,
  };
  list.forEach((sheet, index) => {
    parts[`xl/worksheets/s${index}.xml`] = sheetXml(sheet, formats);
    parts[`xl/worksheets/_rels/s${index}.xml.rels`] = relations(
      Object.entries(sheet.links ?? {}).map(([id, url]) => relation(id, 'hyperlink', url)),
    );
  });
  parts['xl/styles.xml'] = stylesXml(formats);
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
    { level: 1 },
  );
}
