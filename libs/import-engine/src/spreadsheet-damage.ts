import { cellFor } from './cell-for';
import { COLUMNS, type ListingValues, type StoredColumn } from './columns';
import { dateReadings, type DateRule } from '@agent-panel/validation/core';

const NUMBER = /^-?(\d+)(?:[.,](\d+))?(e[+-]\d+)?$/i;
const DIGITS_KEPT = 15;
/** A column of the default width shows this many, and a CSV file is saved as shown. */
const DIGITS_SHOWN = 9;

/** Whether a cell is what a spreadsheet makes of this text, once it has taken it for a number. */
function isSameAsNumber(text: string, cell: string): boolean {
  const [match, whole = '', decimals = '', exponent] = NUMBER.exec(cell) ?? [];
  // A spreadsheet takes zeros away. One that was added was typed.
  if (!match || /^0\d/.test(whole) || !/^-?\d+(\.\d+)?(e\d+)?$/i.test(text)) return false;
  const digits = (whole + decimals).replace(/^0+/, '').length;
  const isRounded = exponent || (decimals && digits >= DIGITS_SHOWN);
  const precision = isRounded ? Math.max(1, Math.min(digits, DIGITS_KEPT)) : DIGITS_KEPT;
  const given = Number(cell.replace(',', '.'));
  if (exponent || decimals) return Number(Number(text).toPrecision(precision)) === given;
  // Excel ends a longer number with zeros.
  const kept = text.replace(/^0+(?=\d)|\.0+$/g, '');
  const cut = kept.slice(0, DIGITS_KEPT).padEnd(kept.length, '0');
  return cell === kept || cell === cut || given === Number(Number(text).toPrecision(DIGITS_KEPT));
}

/** Floor 1/2 comes back as a day of this year. */
function isSameAsDay(text: string, cell: string): boolean {
  const parts = /^(\d\d?)[-/](\d\d?)$/.exec(text)?.slice(1);
  if (!parts) return false;
  const [first, second] = parts.map((part) => part.padStart(2, '0'));
  const { 'month-first': monthFirst, 'day-first': dayFirst } = dateReadings(cell);
  return [monthFirst, dayFirst].some(
    (day) => day?.endsWith(`-${first}-${second}`) || day?.endsWith(`-${second}-${first}`),
  );
}

/** Whether a cell is what a spreadsheet makes of this text when it opens a CSV file. */
export function isRetyped(text: string, cell: string): boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === cell.toLowerCase();
  if (text.endsWith('%') && cell.endsWith('%'))
    return isSameAsNumber(text.slice(0, -1), cell.slice(0, -1));
  return isSameAsNumber(text, cell) || isSameAsDay(text, cell);
}

/** Whether a cell holds a listing's own value, as exported or as a spreadsheet hands it back. */
export function isUnchanged(
  saved: ListingValues,
  column: StoredColumn,
  cell: string,
  dates: DateRule,
): boolean {
  const exported = cellFor(saved, column);
  if (cell === exported) return true;
  if (COLUMNS[column].kind !== 'date') return isRetyped(exported, cell);
  // A spreadsheet saves dates in its own order, which the file may not show.
  const isOpen = dates.basis === 'open' && !dates.isChosen;
  return isOpen && Object.values(dateReadings(cell)).includes(exported);
}
