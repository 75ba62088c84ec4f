import { toDirhams, toFils } from './commission';
import { dayAfter } from './days';

export const RENEWAL_DAYS = {
  /** A tenancy is on Today from this long before its end… */
  shown: 120,
  /** …until this long after it, unless it has been renewed. */
  overdue: 30,
};

const NOTICE: Record<string, [count: number, unit: 'day' | 'month']> = {
  Dubai: [90, 'day'],
  'Abu Dhabi': [2, 'month'],
};

/**
 * The last day on which either side can give notice of new terms. A home with no emirate is taken to
 * be in Dubai. Null for an emirate whose period is not known here.
 */
export function lastNoticeDay(tenancyEnd: string, emirate?: string | null): string | null {
  const period = NOTICE[emirate ?? 'Dubai'];
  return period ? dayAfter(tenancyEnd, -period[0], period[1]) : null;
}

/** Dubai's Decree 43 of 2013, in per cent. */
const BANDS = [
  { upToBelowIndex: 10, rise: 0 },
  { upToBelowIndex: 20, rise: 5 },
  { upToBelowIndex: 30, rise: 10 },
  { upToBelowIndex: 40, rise: 15 },
];
const HIGHEST_RISE = 20;

export interface AllowedRise {
  percent: number;
  /** In AED a year. */
  highestRent: number;
}

/** Compared in whole fils, so that a rent exactly on a band's edge stays in the lower band. */
export function allowedRise(rent: number, indexRent: number): AllowedRise {
  const [now, index] = [toFils(rent), toFils(indexRent)];
  const band = BANDS.find(({ upToBelowIndex }) => (index - now) * 100 <= upToBelowIndex * index);
  const percent = band?.rise ?? HIGHEST_RISE;
  return { percent, highestRent: toDirhams(Math.floor((now * (100 + percent)) / 100)) };
}
