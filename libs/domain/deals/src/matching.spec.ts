import { proposeRequirement, reasonsToFit } from './matching';

const FLAT = {
  saleTypeId: 1,
  amount: 2_000_000,
  rentalPeriod: null,
  numOfBedrooms: 2,
  propertyCategoryId: 1,
  areaId: 3,
};
const ANY = {
  purpose: 'buy',
  minBudget: null,
  maxBudget: null,
  minBeds: null,
  maxBeds: null,
  categoryIds: [],
  areaIds: [],
};
const MONTHLY = { saleTypeId: 2, amount: 8000, rentalPeriod: 'month' };

it.each([
  [{}, {}, []],
  [{ purpose: 'rent' }, {}, null],
  [{ maxBudget: 2_000_000, areaIds: [1, 3] }, {}, ['budget', 'area']],
  [{ maxBudget: 1_999_999 }, {}, null],
  [{ maxBudget: 2_000_000 }, { amount: 0 }, null],
  [{ minBeds: 0, maxBeds: 0 }, { numOfBedrooms: 0 }, ['beds']],
  [{ minBeds: 0 }, { numOfBedrooms: null }, null],
  [{ categoryIds: [2] }, {}, null],
  [{ purpose: 'rent', maxBudget: 96_000 }, MONTHLY, ['budget']],
  [{ purpose: 'rent', maxBudget: 95_000 }, MONTHLY, null],
])('gives someone who wants %j, of a flat %j, the reasons %j', (wanted, listing, reasons) => {
  expect(reasonsToFit({ ...ANY, ...wanted }, { ...FLAT, ...listing })).toEqual(reasons);
});

it('proposes only what the listing states, with a tenth more to spend', () => {
  expect(proposeRequirement(FLAT)).toEqual({
    ...ANY,
    ...{ maxBudget: 2_200_000, minBeds: 2, categoryIds: [1], areaIds: [3] },
  });
  expect(proposeRequirement({ ...FLAT, ...MONTHLY })).toMatchObject({
    purpose: 'rent',
    maxBudget: 106_000,
  });
  const unstated = { amount: 0, numOfBedrooms: null, propertyCategoryId: null, areaId: null };
  expect(proposeRequirement({ ...FLAT, ...unstated })).toEqual(ANY);
});
