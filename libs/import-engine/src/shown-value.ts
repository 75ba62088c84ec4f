import type { CellValue } from 'hucre/xlsx';
import { unambiguous } from './cell-text';

const TOKEN = /"[^"]*"|\[[^\]]*\]|[\\_*].|general|e[+-]0+|./gis;
const DIGIT = /^([0#?@]|general|e[+-]0+)$/i;
const SCALE_WORD = /^ ?(k|m|mn|b|bn|thousands?|millions?|ألف|مليون)(?!\p{L})/iu;
const THOUSANDS = { word: 'k', factor: 1e-3 };
const MILLIONS = { word: 'M', factor: 1e-6 };

/** A spreadsheet shows 15 digits of a number. */
const digitsOf = (value: number): string =>
  Number.isInteger(value) && Math.abs(value) < 1e15
    ? String(value)
    : unambiguous(Number(value.toPrecision(15)));

function literal(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1);
  if (token.startsWith('[')) return /^\[\$([^\]-]*)/.exec(token)?.[1] ?? '';
  if (token.startsWith('\\')) return token.slice(1);
  return /^[_*.,]/.test(token) ? '' : token;
}

/** Fills a pattern such as 0000000000 or 000-0000 from its end. */
function padded(value: number, pattern: string[]): string {
  const places = pattern.filter((token) => token === '0').length;
  const digits = [...digitsOf(value).padStart(places, '0')];
  const overflow = digits.splice(0, digits.length - places).join('');
  return (
    overflow + pattern.map((token) => (token === '0' ? digits.shift() : literal(token))).join('')
  );
}

/**
 * Gives a number what its format adds in meaning: a currency, a unit, a period, a scale or zeros.
 * The format's rounding is not applied, since 1,249,500 shown as 1.2M is still 1,249,500.
 */
function compile(format: string): (value: number) => string {
  const all: string[] = format.match(TOKEN) ?? [];
  const tokens = all.includes(';') ? all.slice(0, all.indexOf(';')) : all;
  const first = tokens.findIndex((token) => DIGIT.test(token));
  const end = tokens.findLastIndex((token) => DIGIT.test(token)) + 1;
  if (first < 0) return digitsOf;

  const pattern = tokens.slice(first, end);
  const before = tokens.slice(0, first).map(literal).join('');
  const words = tokens.slice(end).map(literal).join('');
  // Commas after the digits divide what is shown. The text names that scale, so that a header
  // which names it too does not multiply the number again.
  const scale = tokens[end] === ',' && (tokens[end + 1] === ',' ? MILLIONS : THOUSANDS);
  const after = scale ? scale.word + words.replace(SCALE_WORD, '') : words;
  const factor = scale ? scale.factor : tokens.includes('%') ? 100 : 1;
  const isPadded = pattern.length > 1 && !pattern.some((token) => /^([#?.,]|e.+)$/i.test(token));
  return (value) => {
    const isCode = isPadded && factor === 1 && Number.isSafeInteger(value) && value >= 0;
    return before + (isCode ? padded(value, pattern) : digitsOf(value * factor)) + after;
  };
}

/** The reader puts a day at midnight UTC. */
function shownDate(date: Date, format: string): string {
  const day = date.toJSON()?.slice(0, 10) ?? String(date);
  const codes = format.replace(/"[^"]*"|\[[^\]]*\]/g, '');
  // A spreadsheet stores a typed "Jun 2027" as the first of the month, which nobody said.
  const isMonthAlone = /y/i.test(codes) && !/d/i.test(codes) && day.endsWith('-01');
  return isMonthAlone ? day.slice(0, 7) : day;
}

export type ShowValue = (value: CellValue, format?: string) => string;

/** Turns a workbook's values into the text that a CSV file would hold. */
export function createValueShower(): ShowValue {
  const compiled = new Map<string, (value: number) => string>();
  return (value, format = '') => {
    if (value instanceof Date) return shownDate(value, format);
    if (typeof value !== 'number') return String(value ?? '').replace(/\r\n?/g, '\n');
    const show = compiled.get(format) ?? compile(format);
    compiled.set(format, show);
    return show(value);
  };
}
