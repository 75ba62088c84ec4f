import { schedule } from './instalments';
import { nextTerm, spreadCheques } from './tenancy';

it.each([
  [{ startsOn: '2027-03-01', endsOn: '2028-02-29' }, '2028-03-01', '2029-02-28'],
  [{ startsOn: '2027-01-15', endsOn: '2027-07-14' }, '2027-07-15', '2028-01-14'],
  [{ startsOn: '2027-01-01', endsOn: '2027-02-14' }, '2027-02-15', '2027-03-31'],
  [{ endsOn: '2027-06-30' }, '2027-07-01', '2028-06-30'],
])('follows the term %j with one from %s to %s', (last, startsOn, endsOn) => {
  expect(nextTerm(last)).toEqual({ startsOn, endsOn });
});

it("spreads a term's rent over its cheques", () => {
  const spread = (endsOn, count) =>
    spreadCheques({ startsOn: '2027-01-31', endsOn }, 100_000, count).map(({ dueOn, amount }) => [
      dueOn,
      amount,
    ]);
  expect(spread('2028-01-30', 3)).toEqual([
    ['2027-01-31', 33_333.33],
    ['2027-05-31', 33_333.34],
    ['2027-09-30', 33_333.33],
  ]);
  expect(spread('2027-07-30', 1)).toEqual([['2027-01-31', 50_000]]);
});

it("dates a plan's steps from the booking", () => {
  const steps = [
    { percent: 10, months: 1, dueOn: null },
    { percent: 20, months: null, dueOn: '2026-12-01' },
    { percent: 70, months: null, dueOn: null },
  ];
  expect(schedule(steps, 1001, '2027-01-31').map(({ dueOn, fils }) => [dueOn, fils])).toEqual([
    ['2027-02-28', 100],
    ['2027-01-31', 200],
    [null, 701],
  ]);
});
