import { changedPrice, isUnlikelyPrice, roiAtPrice } from './repricing';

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

const sale = (amount) => ({ amount, saleTypeId: 1 });
const rent = (amount, rentalPeriod?) => ({ amount, saleTypeId: 2, rentalPeriod });

it.each([
  [6, sale(2_000_000), sale(1_500_000), 8],
  [6, sale(1_850_000), sale(1_900_000), 5.84],
  [6.125, sale(900_000), sale(900_000), 6.125],
  [null, sale(2_000_000), sale(1_500_000), null],
  [6, sale(0), sale(1_500_000), 6],
  [6, sale(1_500_000), sale(0), 6],
  [6, sale(2_000_000), sale(2.5), null],
  [6, sale(2.5), sale(2_000_000), null],
  [6, rent(90_000), rent(95_000), null],
  [6, rent(90_000), sale(1_500_000), null],
])('an ROI of %s at %j is, at %j, %s', (roi, from, to, expected) => {
  expect(roiAtPrice(roi, from, to)).toBe(expected);
});

it.each([
  [sale(2.5), true],
  [sale(950), true],
  [sale(10_000), false],
  [sale(0), false],
  [rent(130, 'year'), true],
  [rent(130, 'day'), false],
  [rent(4.5, 'month'), true],
  [rent(4500), false],
])('%j is unlikely: %s', (price, expected) => {
  expect(isUnlikelyPrice(price)).toBe(expected);
});
