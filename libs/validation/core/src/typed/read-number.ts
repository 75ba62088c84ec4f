import { phrase, type Message } from '@agent-panel/domain/core';
import { SQUARE_FEET, SQUARE_METRES, type AreaUnit } from './area-units';
import { CellFault } from './cell-fault';
import { DIGITS, readDigits, type DecimalMark } from './digits';
import { simplified } from './simplified';

export interface NumberReading {
  value: number;
  note?: Message;
  isRent?: boolean;
  /** From a count such as 2BR+M. */
  hasMaidsRoom?: boolean;
}

type Result = NumberReading | CellFault;

/** Gives the decimal mark of the cell's column or file, where one is known. */
export type Mark = () => DecimalMark | null;

const SQUARE_FEET_PER_METRE = 1 / 0.3048 ** 2;

const NUMBER = `(?<digits>[+-]?${DIGITS})`;
const AED = String.raw`(?:aed|dhs?\.?|dirhams?|درهم|د\.ا\.?)`;
const PER = '(?:/ ?|per |a )';
const form = (pattern: string): RegExp => new RegExp(`^${pattern}$`);

const MONEY = form(
  `${AED}? ?${NUMBER} ?(?:(?<thousand>k|thousand|الف)|(?<million>m|mn|mil|million|مليون))? ?(?:/-)? ?${AED}? ?` +
    String.raw`(?:(?<year>${PER}(?:year|yr|annum)|yearly|annually|p\.?a\.?|سنويا?)|(?<short>${PER}(?:month|mo|week|day|night)|monthly|شهريا?))?`,
);
const AREA = form(`${NUMBER} ?(?:(?<metres>${SQUARE_METRES})|(?<feet>${SQUARE_FEET}))?`);
const PERCENT = form(`%? ?${NUMBER} ?%?`);
const COORDINATE = form(`${NUMBER} ?°? ?[ne]?`);
const COUNT = form(
  String.raw`${NUMBER} ?(?<plus>\+)? ?(?:br|bhk|bed(?:room)?s?|bath(?:room)?s?|rooms?|floors?|spaces?)?(?<extra> ?\+ ?(?:m|maid'?s?|study)(?: room)?)?`,
);

function toNumber(signed: string | undefined, mark: Mark, expected: string): number | CellFault {
  if (!signed)
    return new CellFault(phrase('Expected {{expected}}.', { expected: phrase(expected) }));
  const digits = signed.replace(/^[+-]/, '');
  const [point, comma] = [readDigits(digits, '.'), readDigits(digits, ',')];
  let value = point ?? comma;
  if (point !== null && comma !== null && point !== comma) {
    const known = mark();
    if (!known) {
      return new CellFault(
        phrase(
          'This can mean {{point}} or {{comma}}. Write it without a thousands separator, or with two decimals.',
          { point, comma },
        ),
      );
    }
    value = known === '.' ? point : comma;
  }
  if (value === null)
    return new CellFault(phrase('Expected {{expected}}.', { expected: phrase(expected) }));
  return signed.startsWith('-') ? 0 - value : value;
}

const then = (value: number | CellFault, finish: (value: number) => Result): Result =>
  value instanceof CellFault ? value : finish(value);

export function readMoney(cell: string, mark: Mark): Result {
  const { digits, thousand, million, year, short } = MONEY.exec(simplified(cell))?.groups ?? {};
  if (short)
    return new CellFault(
      'Write the yearly amount, or the amount alone with its period in rentalPeriod.',
    );
  const scale = (thousand && 1e3) || (million && 1e6) || 1;
  const known: Mark = () => {
    if (million && digits?.includes('.')) return mark() ?? '.';
    // No price has three decimals, so "540.000" is not taken for 540 on the word of other cells.
    return scale === 1 && digits?.at(-4) === mark() ? null : mark();
  };
  return then(toNumber(digits, known, 'a price in AED, such as 1,250,000 or 1.2M'), (value) => ({
    value: scale === 1 ? value : Math.round(value * scale * 100) / 100,
    isRent: Boolean(year),
  }));
}

/** In square feet. A unit in the cell wins over the column's. */
export function readArea(cell: string, mark: Mark, unit: AreaUnit): Result {
  const { digits, metres, feet } = AREA.exec(simplified(cell))?.groups ?? {};
  const inMetres = metres || (unit === 'sqm' && !feet);
  return then(toNumber(digits, mark, 'an area, such as 1,012 sqft or 94 sqm'), (value) => ({
    value: inMetres ? Math.round(value * SQUARE_FEET_PER_METRE * 100) / 100 : value,
  }));
}

/** Percentages and coordinates never reach the thousands, so their one mark is the decimal one. */
function readSmall(pattern: RegExp, cell: string, expected: string): Result {
  const digits = pattern.exec(simplified(cell))?.groups?.digits;
  return then(
    toNumber(digits, () => (digits?.includes(',') ? ',' : '.'), expected),
    (value) => ({
      value,
    }),
  );
}

export const readPercent = (cell: string): Result =>
  readSmall(PERCENT, cell, 'a percentage, such as 6.4 or 6.4%');

export const readCoordinate = (cell: string): Result =>
  readSmall(COORDINATE, cell, 'decimal degrees, such as 25.0805');

export function readCount(cell: string, mark: Mark, column?: string): Result {
  const text = simplified(cell);
  if (column === 'numOfBedrooms' && /^(studio|ا?ستوديو)$/.test(text)) return { value: 0 };
  const quarter = column === 'handoverQta' && /^q ?(\d)([ /-]*\d{4})?$/.exec(text);
  const { digits, plus, extra } = quarter
    ? { digits: quarter[1], plus: undefined, extra: quarter[2] }
    : (COUNT.exec(text)?.groups ?? {});
  return then(toNumber(digits, mark, 'a whole number, such as 2'), (value) => ({
    value,
    note: plus || extra ? phrase('"{{cell}}" was read as {{value}}.', { cell, value }) : undefined,
    ...(/\+ ?m/.test(extra ?? '') && { hasMaidsRoom: true }),
  }));
}
