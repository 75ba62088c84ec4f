import { isPriceOnRequest } from './price-on-request';
import { isRental, type RentalPeriod } from './rental-terms';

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

export interface AskingPrice {
  amount: number;
  saleTypeId?: number | null;
  rentalPeriod?: RentalPeriod | null;
}

export const MAX_ROI = 1000;

/**
 * The ROI that was stated at one price, at another. A sale's income is the same at any price, so its
 * ROI scales. A rental's also rests on costs that are not stored, so it becomes unknown.
 */
export function roiAtPrice(roi: number | null, from: AskingPrice, to: AskingPrice): number | null {
  const amounts = [from.amount, to.amount];
  if (!roi || from.amount === to.amount || amounts.some(isPriceOnRequest)) return roi;
  if (isRental(from.saleTypeId) || isRental(to.saleTypeId)) return null;
  const scaled = Math.round((100 * roi * from.amount) / to.amount) / 100;
  return scaled > 0 && scaled <= MAX_ROI ? scaled : null;
}

const LEAST_LIKELY = { sale: 10_000, rent: 100, yearlyRent: 1000 };

/** Whether a price has probably lost its thousands or its M. */
export function isUnlikelyPrice({ amount, saleTypeId, rentalPeriod }: AskingPrice): boolean {
  if (isPriceOnRequest(amount)) return false;
  if (!isRental(saleTypeId)) return amount < LEAST_LIKELY.sale;
  return amount < (rentalPeriod === 'year' ? LEAST_LIKELY.yearlyRent : LEAST_LIKELY.rent);
}
