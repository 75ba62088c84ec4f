import { allowedRise, lastNoticeDay } from './renewals';

it.each([
  [120_000, 0, 120_000],
  [90_000, 0, 90_000],
  [89_999, 5, 94_498.95],
  [80_000, 5, 84_000],
  [79_999, 10, 87_998.9],
  [70_000, 10, 77_000],
  [69_999, 15, 80_498.85],
  [60_000, 15, 69_000],
  [59_999, 20, 71_998.8],
])(
  'lets a rent of %d under an index of 100,000 rise by %d per cent',
  (rent, percent, highestRent) => {
    expect(allowedRise(rent, 100_000)).toEqual({ percent, highestRent });
  },
);

it.each([
  ['2027-06-30', 'Dubai', '2027-04-01'],
  ['2028-03-31', null, '2028-01-01'],
  ['2027-06-30', 'Abu Dhabi', '2027-04-30'],
  ['2027-04-30', 'Abu Dhabi', '2027-02-28'],
  ['2027-06-30', 'Fujairah', null],
])('wants notice for a tenancy that ends on %s in %s by %s', (end, emirate, day) => {
  expect(lastNoticeDay(end, emirate)).toBe(day);
});
