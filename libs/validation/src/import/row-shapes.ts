import { simplified } from '../typed/simplified';
import type { CellOf } from './file-conventions';
import { readMoney } from '../typed/read-number';
import type { Row, Table } from './table';

const TOTAL = String.raw`(?:(?:grand |sub[- ]?)?totals?|sum|average|(?:ال)?مجموع|(?:ال)?اجمالي)`;
const TOTAL_ALONE = new RegExp(`^${TOTAL} ?:?$`);
const TOTAL_IN_LABEL = new RegExp(`^${TOTAL}[ :(]| total:?$`);

function priceOf(cell: string): number {
  const reading = readMoney(cell.slice(0, 50), () => '.');
  return 'value' in reading ? reading.value : 0;
}

/** Why a row is not a property at all, or null if it is meant as one. */
export function whyNotAListing(row: Row, table: Table, cellOf: CellOf): string | null {
  const totals = 'This row was left out: it holds totals.';
  const { cells: headers } = table.header;
  if (headers.every((header, index) => header === (row.cells[index] ?? ''))) {
    return 'This row was left out: it repeats the header.';
  }

  const [name, address] = [cellOf(row, 'name'), cellOf(row, 'address')];
  const isLabel = (cell: string): boolean => cell.length < 20 && TOTAL_ALONE.test(simplified(cell));
  if (name && address) return isLabel(name) ? totals : null;
  const label = simplified(row.cells.find((cell) => /\p{L}/u.test(cell)) ?? '');
  if (TOTAL_ALONE.test(label) || (TOTAL_IN_LABEL.test(label) && label.length < 30)) return totals;

  if (name || address || cellOf(row, 'reference') || row !== table.rows.at(-1)) return null;
  const sum = table.rows
    .slice(0, -1)
    .reduce((all, other) => all + priceOf(cellOf(other, 'amount')), 0);
  return sum > 0 && Math.abs(sum - priceOf(cellOf(row, 'amount'))) < 1 ? totals : null;
}

/** Says when a row's cells cannot be trusted to stand under their headers. */
export function createWidthCheck({ header, rows, delimiter }: Table): (row: Row) => string | null {
  // Some programs end every row but the header with a separator.
  const narrowest = rows.reduce((least, { width }) => Math.min(least, width), Infinity);
  const allowed = Math.max(header.width, narrowest);
  return ({ cells, width }) =>
    cells.length > header.width || width > allowed
      ? `This row has ${width} cells and the header has ${header.width}. Put quotation marks around any value that contains "${delimiter}", with no space before the first.`
      : null;
}
