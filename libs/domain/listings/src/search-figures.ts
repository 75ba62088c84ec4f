import { PERIODS_A_YEAR } from './rental-terms';
import * as WORDS from './search-vocabulary';

export interface Bounds {
  min?: number;
  max?: number;
}

export type Figure = {
  kind: 'bedrooms' | 'bathrooms' | 'price' | 'size';
  isYearly?: boolean;
} & Bounds;

const group = ({ source }: RegExp): string => `(?:${source})`;

/** A pattern for a whole phrase, with each inserted pattern as a group. */
export const whole = (parts: TemplateStringsArray, ...patterns: RegExp[]): RegExp =>
  new RegExp(`^(?:${String.raw(parts, ...patterns.map(group))})$`);

const { AT_LEAST, AT_MOST, BEDROOMS, DIRHAM, MILLION, SQUARE_FEET, THOUSAND } = WORDS;

const NUMBER = /\d{1,3}(?:,\d{3}){1,3}|\d{1,12}(?:\.\d{1,3})?/;
/** No reference or unit number is written so. */
const ROUND_SUM = /,|^[1-9]\d{1,5}000$/;
const AMOUNT = whole`(${DIRHAM} ?)?(${NUMBER})? ?(?:(${THOUSAND})|(${MILLION})|(مليونين))? ?(?:(${DIRHAM})|(${SQUARE_FEET}))?`;
const RANGE = whole`(?:${WORDS.BETWEEN} )?(.+?) ?${WORDS.UP_TO} ?(\d.*)`;
const LIMIT = whole`(?:(${WORDS.NOT}) )?(?:(${AT_MOST})|${AT_LEAST}) ?(.+)`;
const LIMIT_AFTER = whole`(.+?) ?(?:(${WORDS.OR_LESS})|${WORDS.OR_MORE})`;
const RENT = whole`(.+?) ?(?:(${WORDS.PER_MONTH})|${WORDS.PER_YEAR})`;
const ROOMS = whole`(\d{1,2}|\D+?)(?: ?(?:-|/|to|or|او) ?(\d{1,2})|(\+| or more))?[ -]?(?:(${BEDROOMS})|${WORDS.BATHROOMS})`;
const NAMED_BEDROOMS = [WORDS.STUDIO, WORDS.ONE_BEDROOM, WORDS.TWO_BEDROOMS].map(
  (name) => whole`${name}`,
);
const COUNTS = WORDS.COUNTS.map((count) => whole`${count}`);

function readRooms(text: string): Figure | undefined {
  const named = NAMED_BEDROOMS.findIndex((pattern) => pattern.test(text));
  if (named >= 0) return { kind: 'bedrooms', min: named, max: named };

  const [, count, upTo, orMore, bedrooms] = ROOMS.exec(text) ?? [];
  if (!count) return undefined;
  const inWords = COUNTS.findIndex((pattern) => pattern.test(count)) + 1;
  if (!inWords && !/^\d+$/.test(count)) return undefined;
  const min = inWords || Number(count);
  const max = Number(upTo ?? min);
  if (max < min) return undefined;
  const kind = bedrooms ? 'bedrooms' : 'bathrooms';
  return orMore ? { kind, min } : { kind, min, max };
}

interface Amount {
  kind: 'price' | 'size';
  digits: number;
  scale: number;
  /** Digits alone may be a reference, or a unit's number. */
  hasUnit: boolean;
}

function readAmount(text = ''): Amount | undefined {
  const [, before, digits, thousand, million, twoMillion, after, feet] = AMOUNT.exec(text) ?? [];
  // Arabic says "a million" with no digit. An "m" alone is not that.
  if (!digits && !twoMillion && million !== 'مليون') return undefined;
  const scale = (thousand && 1e3) || (million && 1e6) || (twoMillion && 2e6) || 1;
  return {
    kind: feet ? 'size' : 'price',
    digits: Number(digits?.replaceAll(',', '') ?? 1),
    scale,
    hasUnit: scale > 1 || Boolean(before ?? after ?? feet) || ROUND_SUM.test(digits ?? ''),
  };
}

const valueOf = ({ digits, scale }: Amount): number => Math.round(digits * scale);

function readRange(text: string): Figure | undefined {
  const [, first, second] = RANGE.exec(text) ?? [];
  const [from, to] = [readAmount(first), readAmount(second)];
  if (!from || !to || !(from.hasUnit || to.hasUnit)) return undefined;
  // In "1-2m" both are millions, but not in "900000-2m".
  const scale = from.scale === 1 && from.digits <= to.digits ? to.scale : from.scale;
  const [min, max] = [valueOf({ ...from, scale }), valueOf(to)];
  return min <= max ? { kind: to.kind, min, max } : undefined;
}

/** "More than 2 beds" leaves the 2 out. "Not more than 2 beds" and "at least 2 beds" do not. */
const EXCLUDES_ITS_NUMBER = /^(?:under|below|over|above|\w+ than|اقل من|اكثر من)/;

function limited(text: string | undefined, isMost: boolean, step = 0): Figure | undefined {
  const amount = readAmount(text);
  if (amount) return { kind: amount.kind, [isMost ? 'max' : 'min']: valueOf(amount) };
  const { kind, min = 0, max } = readRooms(text ?? '') ?? {};
  if (!kind || min !== max) return undefined;
  return isMost ? { kind, max: Math.max(min - step, 0) } : { kind, min: min + step };
}

function readLimit(text: string): Figure | undefined {
  const [, not, atMost, rest] = LIMIT.exec(text) ?? [];
  const step = EXCLUDES_ITS_NUMBER.test(text) ? 1 : 0;
  const before = limited(rest, Boolean(atMost) !== Boolean(not), step);
  if (before) return before;

  const [, figure = text, orLess] = LIMIT_AFTER.exec(text) ?? [];
  const amount = readAmount(figure);
  if (amount && !amount.hasUnit) return undefined;
  // With no word beside it, a price is a budget, and a size is the least that will do.
  return limited(figure, figure === text ? amount?.kind === 'price' : Boolean(orLess));
}

/** Prices are compared by the year, so a month's rent is read as twelve. */
function readRent(text: string): Figure | undefined {
  const [, amount, monthly] = RENT.exec(text) ?? [];
  const price = amount && (readRange(amount) ?? readLimit(amount) ?? readLimit(`<${amount}`));
  if (!price || price.kind !== 'price') return undefined;
  const times = PERIODS_A_YEAR[monthly ? 'month' : 'year'];
  const { min, max } = price;
  return {
    kind: 'price',
    isYearly: true,
    ...(min !== undefined && { min: min * times }),
    ...(max !== undefined && { max: max * times }),
  };
}

/** The number of rooms, the price or the size that this folded text is, whole. */
export function readFigure(text: string): Figure | undefined {
  return readRooms(text) ?? readRange(text) ?? readLimit(text) ?? readRent(text);
}
