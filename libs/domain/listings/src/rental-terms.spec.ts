import { yearlyRent } from './rental-terms';

it.each([
  [95_000, 'year', 95_000],
  [95_000, null, 95_000],
  [8000, 'month', 96_000],
  [2000, 'week', 104_000],
  [400, 'day', 146_000],
])('%d a %s is %d a year', (amount, period, yearly) => {
  expect(yearlyRent(amount, period)).toBe(yearly);
});
