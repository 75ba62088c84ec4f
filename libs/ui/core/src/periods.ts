import dayjs from 'dayjs';

/** Dubai keeps no summer time. */
const DUBAI_OFFSET_MS = 4 * 3600_000;

export const PERIOD_LABELS = {
  week: 'Last 7 days',
  days30: 'Last 30 days',
  month: 'This month',
  lastMonth: 'Last month',
  days90: 'Last 90 days',
  year: 'This year',
};

export type PeriodName = keyof typeof PERIOD_LABELS;

/** In Dubai's days, as the server counts them. */
export function periodOf(name: PeriodName, now = new Date()): { from: string; to: string } {
  const today = dayjs(new Date(now.getTime() + DUBAI_OFFSET_MS).toISOString().slice(0, 10));
  const lastMonth = today.subtract(1, 'month');
  const from = {
    week: today.subtract(6, 'day'),
    days30: today.subtract(29, 'day'),
    month: today.startOf('month'),
    lastMonth: lastMonth.startOf('month'),
    days90: today.subtract(89, 'day'),
    year: today.startOf('year'),
  }[name];
  const to = name === 'lastMonth' ? lastMonth.endOf('month') : today;
  // A locale could write other digits.
  const written = (day: dayjs.Dayjs): string => day.locale('en').format('YYYY-MM-DD');
  return { from: written(from), to: written(to) };
}
