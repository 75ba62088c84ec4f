import { phrase } from '@agent-panel/domain/core';
import { simplified, CellFault, readMoney, type Mark } from '@agent-panel/validation/core';
import { cellTerms, type PriceTerms } from './price-terms';

export interface PriceReading {
  value: number;
  terms: Pick<PriceTerms, 'period' | 'deal'>;
}

const SAYS_DIRHAMS = /aed|dh|dirham|درهم|د\.ا/;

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
  const currency = own.currency ?? (SAYS_DIRHAMS.test(own.rest) ? undefined : header.currency);
  if (currency) return foreignPrice(currency);
  const isBare = !/\p{L}/u.test(own.rest);
  const reading = readMoney(isBare && header.scale ? own.rest + header.scale : own.rest, mark);
  if (reading instanceof CellFault) return reading;
  const period = own.period ?? header.period;
  return { value: reading.value, terms: { period, deal: period ? 'rent' : header.deal } };
}
