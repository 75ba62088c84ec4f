import type { RentalPeriod } from '@agent-panel/domain/listings';
import { simplified } from '@agent-panel/validation/core';

/** What a price's header or cell says beside the number. */
export interface PriceTerms {
  /** Any but the dirham, as it is written. */
  currency?: string;
  period?: RentalPeriod;
  deal?: 'sale' | 'rent';
  /** From a header such as "Price (AED '000)". */
  scale?: 'k' | 'm';
}

const word = (pattern: string): RegExp => new RegExp(`(?<!\\p{L})(?:${pattern})(?!\\p{L})`, 'u');

const PER = String.raw`(?:/ ?|per |a )`;
const PERIODS: [RentalPeriod, string][] = [
  ['year', String.raw`${PER}(?:year|yr|annum)|yearly|annual(?:ly)?|p\.?a\.?|(?:ال)?سنويا?`],
  ['month', `${PER}(?:month|mo)|monthly|pcm|(?:ال)?شهريا?`],
  ['week', `${PER}(?:week|wk)|weekly|(?:ال)?اسبوعيا?`],
  ['day', `${PER}(?:day|night)|daily|nightly|(?:ال)?يوميا?`],
];
// A slash may follow a word, as in AED/month.
const PERIOD_FORMS = PERIODS.map(
  ([period, pattern]) =>
    [period, new RegExp(`(?:(?=/)|(?<!\\p{L}))(?:${pattern})(?!\\p{L})`, 'u')] as const,
);

const CURRENCY = new RegExp(
  String.raw`\p{Sc}|` +
    word(
      'usd|eur|gbp|inr|pkr|sar|qar|omr|kwd|bhd|egp|rub|cny|rmb|chf|cad|aud|rs|dollars?|euros?|pounds?|rupees?|riyals?|دولار|يورو|ريال',
    ).source,
  'u',
);
const RENT = word('rent|rental|(?:ال)?ايجار');
const SALE = word('sale|selling|(?:ال)?بيع');
const THOUSANDS = new RegExp(`'?000s?|${word('(?:in )?(?:k|thousands?)').source}`, 'u');
const MILLIONS = word('(?:in )?(?:m|mn|millions?|مليون)');

/** Splits a simplified price into what it says and the rest. */
export function cellTerms(text: string): PriceTerms & { rest: string } {
  const [period, form] = PERIOD_FORMS.find(([, pattern]) => pattern.test(text)) ?? [];
  return {
    currency: CURRENCY.exec(text)?.[0].toUpperCase(),
    period,
    rest: form ? text.replace(form, '').trim() : text,
  };
}

/** Headers are also written as annual_rent and AnnualRent. */
const headerWords = (header: string): string =>
  simplified(header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replaceAll('_', ' '));

export function headerTerms(header: string): PriceTerms {
  const { currency, period, rest } = cellTerms(headerWords(header));
  const [isRent, isSale] = [RENT.test(rest), SALE.test(rest)];
  // "Sale Price / Annual Rent" heads both kinds.
  const isBoth = isRent && (isSale || /price ?(\/|or )|(\/|or) ?price/.test(rest));
  return {
    currency,
    period: isBoth ? undefined : period,
    deal: isBoth ? undefined : isRent ? 'rent' : isSale ? 'sale' : undefined,
    scale: MILLIONS.test(rest) ? 'm' : THOUSANDS.test(rest) ? 'k' : undefined,
  };
}

/** A price's header without its currency, period and scale, to look it up by. */
export function bareHeader(header: string): string {
  const { rest } = cellTerms(headerWords(header));
  return rest.replace(CURRENCY, '').replace(MILLIONS, '').replace(THOUSANDS, '');
}
