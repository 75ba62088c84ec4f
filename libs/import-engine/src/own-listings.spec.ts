import { csv, readMatched, readRows, tableOf } from './testing/import-files';
import { needsReview, readListings, suggestMapping } from '.';

const SAVED = {
  reference: 'MR-7',
  name: 'Canal loft',
  amount: 990_000,
  address: 'Bay Square',
  description: 'Bright',
  propertyTypeId: 2,
  propertyCategoryId: 1,
  permitNumber: '0042',
  availability: 'under-offer',
  isActive: true,
  isSold: false,
};

async function update(cells, saved = SAVED) {
  const row = { reference: 'mr-7', ...cells };
  const table = await tableOf(csv([Object.keys(row), Object.values(row)]));
  const { rows, faults } = readListings(table, { mapping: suggestMapping(table) }, [], [saved]);
  return { ...rows[0], faults };
}

it.each([
  [{ amount: 'AED 990,000', landArea: '' }, [], false],
  [{ propertyTypeId: 'Residential', availability: '', isSold: 'no' }, [], false],
  [{ amount: '1M' }, ['amount'], true],
  [{ description: '', permitNumber: '43' }, ['description', 'permitNumber'], true],
  [{ propertyTypeId: 'Villa' }, ['propertyTypeId'], true],
  [{ availability: 'Sold', isSold: 'FALSE' }, ['isSold', 'availability'], false],
  [{ availability: 'under-offer', isSold: 'TRUE' }, [], false],
  [{ isActive: 'no' }, ['isActive', 'availability'], false],
])('%j changes %j of the listing with its reference', async (cells, changed, isReviewed) => {
  const row = await update(cells);
  expect(row).toMatchObject({ changed, faults: [], values: { reference: 'MR-7' } });
  expect(needsReview(row.changed)).toBe(isReviewed);
});

it.each([
  [{ amount: '1.1M' }, 5.4],
  [{ amount: '1.1M', roi: '7' }, 7],
  [{ amount: '1.1M', roi: '6' }, 6],
  [{ name: 'Renamed' }, 6],
])('%j makes an ROI of 6 into %d', async (cells, roi) => {
  expect((await update(cells, { ...SAVED, saleTypeId: 1, roi: 6 })).values.roi).toBe(roi);
});

it.each([
  [{ name: '', amount: '5' }, SAVED, 'Property Name is required.'],
  [{ reference: 'MR-8', amount: '5' }, SAVED, 'None of your properties has this reference'],
  [{ amount: '5' }, { ...SAVED, projectIdOfThis: 9 }, 'while its project is not approved'],
])('refuses the update %j', async (cells, saved, message) => {
  expect((await update(cells, saved)).faults).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

const HEADER = ['Ref', 'Title', 'Price', 'Size', 'Location', 'DLD Permit Number', 'Cheques'];
const portal = (rows) =>
  readMatched(
    csv([
      HEADER,
      ...rows.map(([reference, permit, price = '5']) => [
        reference,
        'Loft',
        price,
        '9',
        'JVC',
        permit,
        '4',
      ]),
    ]),
  );

it("reads a portal's references and permits as text", async () => {
  const { listings, faults } = await portal([
    ['ab-1', '7200000033.0', '60,000 AED/year'],
    ['', '0072000044'],
    ['N/A', '-'],
  ]);
  expect(faults).toEqual([]);
  expect(listings).toMatchObject([
    { reference: 'ab-1', permitNumber: '7200000033', rentalPeriod: 'year', numOfCheques: 4 },
    { reference: null, permitNumber: '0072000044', rentalPeriod: null },
    { reference: null, permitNumber: null, availability: 'available' },
  ]);
});

it('refuses a reference that is used twice, and a number that a spreadsheet has rounded', async () => {
  const { faults } = await portal([
    ['ab-1', '7.2E+09'],
    ['AB-1', '1'],
  ]);
  expect(faults).toMatchObject([
    { row: 2, column: 'permitNumber' },
    { row: 3, column: 'reference', message: 'Row 2 has this reference too.' },
  ]);
});

it('reads choices by their other names, and lists them otherwise', async () => {
  const chosen = { permitAuthority: 'dld', rentalPeriod: 'Monthly', availability: 'Under offer' };
  expect((await readRows([{}], { fixedValues: chosen })).listings).toMatchObject([
    { permitAuthority: 'RERA', rentalPeriod: 'month', availability: 'under-offer' },
  ]);
  expect((await readRows([{}], { fixedValues: { rentalPeriod: 'x' } })).faults).toMatchObject([
    { message: 'Expected one of: year, month, week, day.' },
  ]);
});
