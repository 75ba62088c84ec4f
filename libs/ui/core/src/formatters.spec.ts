import { formatDate, formatNumber } from './formatters';

it('keeps apart the formats of different options and languages', () => {
  const hours = { style: 'unit', unit: 'hour', unitDisplay: 'long' };
  expect(formatNumber(3, 'en-AE', hours)).toBe('3 hours');
  expect(formatNumber(3, 'en-AE', { ...hours, unit: 'day' })).toBe('3 days');
  expect(formatNumber(3, 'ar-AE', hours)).toBe('3 ساعات');

  const time = '2026-03-14T22:00:00Z';
  expect(formatDate(time, 'en-AE', { day: 'numeric', timeZone: 'UTC' })).toBe('14');
  expect(formatDate(time, 'en-AE', { day: 'numeric', timeZone: 'Asia/Dubai' })).toBe('15');
});
