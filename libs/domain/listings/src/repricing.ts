import { isPriceOnRequest } from './price-on-request';

export interface PriceChange {
  action: 'set' | 'lower' | 'raise';
  /** Of `lower` and `raise`. */
  unit: 'amount' | 'percent';
  value: number;
}

/** A percentage is rounded to the dirham. Null where there is no price to change, or none would be left. */
export function changedPrice(amount: number, { action, unit, value }: PriceChange): number | null {
  if (action === 'set') return value > 0 ? value : null;
  if (isPriceOnRequest(amount)) return null;
  const step = action === 'raise' ? value : -value;
  const price = unit === 'percent' ? Math.round((amount * (100 + step)) / 100) : amount + step;
  return price > 0 ? price : null;
}
