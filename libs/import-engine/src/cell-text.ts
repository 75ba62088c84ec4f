import { simplified } from '@agent-panel/validation/core';
import { decodeHTMLStrict } from 'entities/decode';

/** A header or a name without its case, spacing and punctuation. */
export const nameKey = (name: string): string => simplified(name).replace(/[^\p{L}\p{N}]/gu, '');

/** How people and exports write "nothing" where a number, a date or a link belongs. */
export const isPlaceholder = (cell: string): boolean =>
  /^([-–—]+|n\/?a|nil|null|nan|tba|tbc|tbd)$/i.test(cell);

/** A size of nothing, with or without its unit. */
export const isZeroSize = (cell: string): boolean => /^0[0.,]*(\s*\p{L}.*)?$/u.test(cell);

const MAX_ESCAPINGS = 3;

/** Each system that a text passes through may escape it again, as in `&amp;#039;`. */
export function decodeEntities(text: string): string {
  let decoded = text;
  for (let round = 0; round < MAX_ESCAPINGS; round++) decoded = decodeHTMLStrict(decoded);
  return decoded;
}

/** An apostrophe keeps a spreadsheet from running a cell. Text that has one there gets another. */
export const FORMULA_START = /^'*[=+\-@\t\r]/;

export function cleanCell(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text;
}

/** A number as no convention can misread it: 1.234 gets a fourth decimal. */
export function unambiguous(value: number): string {
  return String(value).replace(/^-?\d{1,3}\.\d{3}$/, '$&0');
}
