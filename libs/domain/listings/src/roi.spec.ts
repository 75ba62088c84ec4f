import fc from 'fast-check';
import { calculateRoi, ROI_LIMITS } from './roi';

it('gives the published cap rate of 6.00%', () => {
  expect(calculateRoi({ value: 1_500_000, rent: 105_000, serviceCharge: 15_000 })).toMatchObject({
    capRate: 6,
    bars: { capRate: 60 },
  });
});

it('gives the published net income of 33,600', () => {
  expect(calculateRoi({ rent: 48_000, vacancyRate: 5, maintenance: 12_000 }).netIncome).toBe(
    33_600,
  );
});

it('takes every cost off the rent, and interest off the cash flow alone', () => {
  const costs = {
    tax: 1000,
    insurance: 2000,
    maintenance: 3000,
    managementFee: 4000,
    utilities: 5000,
    serviceCharge: 6000,
  };
  expect(
    calculateRoi({
      value: 1_000_000,
      rent: 90_000,
      vacancyRate: 10,
      mortgageInterest: 20_000,
      appreciationRate: 3,
      ...costs,
    }),
  ).toMatchObject({
    netIncome: 60_000,
    capRate: 6,
    cashFlow: 40_000,
    roi: 4,
    appreciation: 30_000,
    totalReturn: 70_000,
    totalReturnRate: 7,
    bars: { cashFlow: 40, capRate: 60 },
  });
});

it('shows a loss as a loss, with an empty bar', () => {
  expect(calculateRoi({ value: 1_000_000, mortgageInterest: 20_000 })).toMatchObject({
    roi: -2,
    bars: { cashFlow: 0 },
  });
});

it('holds each input within its limits', () => {
  expect(
    calculateRoi({ value: 0, rent: 1e12, vacancyRate: 150, appreciationRate: -50 }).used,
  ).toMatchObject({ value: 1, rent: 100_000_000, vacancyRate: 100, appreciationRate: -10 });
});

it('never gives NaN or Infinity', () => {
  const anything = fc.oneof(
    fc.double(),
    fc.constantFrom(null, undefined, 0, NaN, Infinity, -Infinity),
  );
  const inputs = fc.record(
    Object.fromEntries(Object.keys(ROI_LIMITS).map((name) => [name, anything])),
  );
  fc.assert(
    fc.property(inputs, (given) => {
      const { used, bars, ...figures } = calculateRoi(given);
      expect(
        [used, bars, figures].flatMap(Object.values).filter((figure) => !Number.isFinite(figure)),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
