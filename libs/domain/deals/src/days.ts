import dayjs from 'dayjs';

/** Of a calendar day. The 31st plus a month is the next month's last day. A locale could write other digits. */
export const dayAfter = (day: string, count: number, unit: 'day' | 'month'): string =>
  dayjs(day).add(count, unit).locale('en').format('YYYY-MM-DD');

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / (24 * 3600_000);
