import { phrase, type Message } from '@agent-panel/domain/core';
import { simplified, readMoney } from '@agent-panel/validation/core';
import type { CellOf } from './row-cells';
import type { Row, Table } from './table';

const TOTAL = String.raw`(?:(?:grand |sub[- ]?)?totals?|sum|average|(?:ال)?مجموع|(?:ال)?اجمالي)`;
const TOTAL_ALONE = new RegExp(`^${TOTAL} ?:?$`);
const COUNTED = String.raw`aed|amount|area|price|value|units|properties|listings|sales|rent|stock`;
const TOTAL_OF_SOMETHING = new RegExp(
  String.raw`^${TOTAL}(?: ?[:(]| (?:of|for) | \d+ (?:${COUNTED})|(?: (?:${COUNTED}))+ ?(?:[:(]|$))`,
);
/** "Total Tower A" may be a sum, and "Total Serenity" a villa. The price tells which. */
const TOTAL_IN_LABEL = new RegExp(`^${TOTAL} | (?:sub)?total:?$`);
const MAX_ROWS_SUMMED = 1000;

function priceOf(cell: string): number {
  const reading = readMoney(cell.slice(0, 50), () => '.');
  return 'value' in reading ? reading.value : 0;
}

/** Says why the row at an index is not a property at all, or null if it is meant as one. */
export function createShapeCheck(
  { header, rows }: Table,
  cellOf: CellOf,
): (row: Row, index: number) => string | null {
  let prices: number[] | undefined;
  const allPrices = (): number[] => (prices ??= rows.map((row) => priceOf(cellOf(row, 'amount'))));

  /** Whether its price is that of `least` or more rows just above it, taken together. */
  function isSum(index: number, least: number, most: number): boolean {
    const price = allPrices()[index] ?? 0;
    let sum = 0;
    for (let count = 1; count <= Math.min(index, most) && sum < price; count++) {
      sum += allPrices()[index - count] ?? 0;
      if (count >= least && Math.abs(sum - price) < 1) return true;
    }
    return false;
  }

  function holdsTotals(row: Row, index: number): boolean {
    const [name, address] = [cellOf(row, 'name'), cellOf(row, 'address')];
    if (name && address) return name.length < 20 && TOTAL_ALONE.test(simplified(name));
    const label = simplified(row.cells.find((cell) => /\p{L}/u.test(cell)) ?? '');
    if (TOTAL_ALONE.test(label) || (label.length < 30 && TOTAL_OF_SOMETHING.test(label)))
      return true;

    const isLast = index === rows.length - 1;
    if (TOTAL_IN_LABEL.test(label)) return isSum(index, 2, isLast ? index : MAX_ROWS_SUMMED);
    const isNamed = name || address || cellOf(row, 'reference') || cellOf(row, 'unitNumber');
    return isLast && !isNamed && isSum(index, index, index);
  }

  return (row, index) => {
    if (header.cells.every((text, place) => text === (row.cells[place] ?? '')))
      return 'This row was left out: it repeats the header.';
    return holdsTotals(row, index) ? 'This row was left out: it holds totals.' : null;
  };
}

/** Says when a row's cells cannot be trusted to stand under their headers. */
export function createWidthCheck({ header, rows, delimiter }: Table): (row: Row) => Message | null {
  // Some programs end every row but the header with a separator.
  const narrowest = rows.reduce((least, { width }) => Math.min(least, width), Infinity);
  const allowed = Math.max(header.width, narrowest);
  return ({ cells, width }) =>
    cells.length > header.width || width > allowed
      ? phrase(
          'This row has {{width}} cells and the header has {{width2}}. Put quotation marks around any value that contains "{{delimiter}}", with no space before the first.',
          { width, width2: header.width, delimiter },
        )
      : null;
}
