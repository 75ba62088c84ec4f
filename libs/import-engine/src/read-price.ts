import { phrase } from '@agent-panel/domain/core';
import { PRICE_ON_REQUEST } from '@agent-panel/domain/listings';
import { simplified, CellFault, readMoney, type Mark } from '@agent-panel/validation/core';
import { cellTerms, type PriceTerms } from './price-terms';

export interface PriceReading {
  value: number;
  note?: string;
  terms: Pick<PriceTerms, 'period' | 'deal'>;
}

const SAYS_DIRHAMS = /aed|dh|dirham|درهم|د\.ا/;

const ON_REQUEST =
  /^(ask( for( the)? price)?|(call|contact)( us)? for( the)? price|(price )?(up)?on (request|application)|p\.?o\.?[ar]\.?|(السعر )?عند الطلب)$/;

const foreignPrice = (currency: string): CellFault =>
  new CellFault(
    phrase(
      'This price is in {{currency}}. Convert it to dirhams, and write it as in AED 1,250,000.',
      { currency },
    ),
  );

/** Some tables name each row's currency in a column of its own. */
export function currencyFault(price: string, currencyCell: string): CellFault | null {
  const { currency } = cellTerms(simplified(currencyCell));
  return currency && !SAYS_DIRHAMS.test(simplified(price)) ? foreignPrice(currency) : null;
}

/** What the cell itself says wins over its header. */
export function readPrice(cell: string, mark: Mark, header: PriceTerms): PriceReading | CellFault {
  const own = cellTerms(simplified(cell));
  const period = own.period ?? header.period;
  const terms = { period, deal: period ? 'rent' : header.deal } as const;
  if (ON_REQUEST.test(own.rest)) return { value: PRICE_ON_REQUEST, terms };
  const currency = own.currency ?? (SAYS_DIRHAMS.test(own.rest) ? undefined : header.currency);
  if (currency) return foreignPrice(currency);
  const isBare = !/\p{L}/u.test(own.rest);
  const reading = readMoney(isBare && header.scale ? own.rest + header.scale : own.rest, mark);
  if (reading instanceof CellFault) return reading;
  const { value } = reading;
  return value === PRICE_ON_REQUEST
    ? { value, terms, note: 'A price of 0 is shown as "Price on request".' }
    : { value, terms };
}

/** A sum that is not the price, such as a deposit: it has no period, and is never on request. */
export function readSum(
  cell: string,
  mark: Mark,
  header: PriceTerms,
): { value: number } | CellFault {
  const text = simplified(cell);
  const currency =
    cellTerms(text).currency ?? (SAYS_DIRHAMS.test(text) ? undefined : header.currency);
  return currency ? foreignPrice(currency) : readMoney(text, mark);
}
