import { changedPrice } from './repricing';

it.each([
  [1_850_000, 'lower', 'percent', 5, 1_757_500],
  [99_999, 'raise', 'percent', 2.5, 102_499],
  [60_000, 'lower', 'amount', 5000, 55_000],
  [60_000, 'set', 'percent', 58_000, 58_000],
  [60_000, 'lower', 'percent', 100, null],
  [60_000, 'lower', 'amount', 70_000, null],
  [60_000, 'set', 'amount', 0, null],
  [0, 'raise', 'amount', 5000, null],
  [0, 'set', 'amount', 5000, 5000],
])('%d, with %s %s %d, becomes %s', (amount, action, unit, value, expected) => {
  expect(changedPrice(amount, { action, unit, value })).toBe(expected);
});
