import { BUYING_RATES, buyingCosts, ratesOn } from './buying-costs';
import { calculateRoi } from './roi';

const [RATES] = BUYING_RATES;

it('gives the published total for an apartment at 2,000,000 with an NOC of 3,000', () => {
  expect(buyingCosts({ price: 2_000_000, kind: 'apartment', noc: 3000 }, RATES)).toEqual({
    transfer: 80_000,
    agency: 42_000,
    trustee: 4200,
    admin: 580,
    noc: 3000,
    fees: 129_780,
    total: 2_129_780,
  });
});

it.each([
  [{ price: 500_000 }, { trustee: 4200, admin: 430 }],
  [{ price: 499_999.99 }, { trustee: 2100 }],
  [{ price: 333_333 }, { transfer: 13_333.32, agency: 6999.99, total: 356_196.31 }],
  [{ price: 1, noc: -5 }, { noc: 0 }],
])('a villa bought with %j costs %j', (purchase, costs) => {
  expect(buyingCosts({ kind: 'villa-or-land', noc: 0, ...purchase }, RATES)).toMatchObject(costs);
});

it.each([
  ['2020-01-01', 4],
  ['2029-12-31', 4],
  ['2030-01-01', 5],
])('on %s uses the transfer fee of %d%%', (day, percent) => {
  const later = { ...RATES, from: '2030-01-01', transferPercent: 5 };
  expect(ratesOn(day, [RATES, later]).transferPercent).toBe(percent);
});

it('takes neither costs nor vacancy off the gross yield', () => {
  const inputs = { value: 1_500_000, rent: 105_000, serviceCharge: 15_000, vacancyRate: 10 };
  expect(calculateRoi(inputs).grossYield).toBe(7);
});
