import { csv, readMatched, tableOf } from './testing/import-files';
import { suggestMapping } from '.';

const file = (columns) =>
  csv([
    ['Title', 'Size', 'Address', ...Object.keys(columns)],
    ['Loft', '700', 'Bay Square', ...Object.values(columns)],
  ]);

it.each([
  [{ 'Annual Rent': '90000' }, { amount: 90_000, saleTypeId: 2, rentalPeriod: 'year' }],
  [{ 'Monthly Rent (AED)': '8000' }, { amount: 8000, saleTypeId: 2, rentalPeriod: 'month' }],
  [{ 'Rent/month': '8000' }, { saleTypeId: 2, rentalPeriod: 'month' }],
  [{ 'الإيجار السنوي': '90000' }, { saleTypeId: 2, rentalPeriod: 'year' }],
  [{ Rent: '90000' }, { saleTypeId: 2, rentalPeriod: null }],
  [{ 'Annual Rent': '8,000/month' }, { amount: 8000, rentalPeriod: 'month' }],
  [{ 'Sale Price': '990000' }, { saleTypeId: 1 }],
  [{ "Price (AED '000)": '850' }, { amount: 850_000 }],
  [{ 'Price (M)': '1.25' }, { amount: 1_250_000 }],
  [{ 'Price (USD)': '270000', 'Price (AED)': '990000' }, { amount: 990_000 }],
  [{ 'Price (USD)': 'AED 990,000' }, { amount: 990_000 }],
  [{ Price: '990000', Currency: 'AED' }, { amount: 990_000 }],
  [
    { Price: '990000', Status: 'Sold' },
    { availability: 'sold', constructionStatusId: null },
  ],
  [
    { Price: '990000', Status: 'Off-plan' },
    { availability: 'available', constructionStatusId: 2 },
  ],
  [{ Price: '990000', area_id: '3' }, { areaId: null }],
  [{ Price: '990000', property_type_id: '1' }, { propertyTypeId: null }],
  [{ Price: '990000', area_id: 'Business Bay' }, { areaId: 3 }],
  [{ 'Annual Rent': 'Ask' }, { amount: 0, saleTypeId: 2, rentalPeriod: 'year' }],
  [{ Price: 'P.O.A.' }, { amount: 0 }],
  [{ Price: 'السعر عند الطلب' }, { amount: 0 }],
  [
    { 'Price (M)': '1.25', 'Security Deposit': '5,000' },
    { deposit: 5000, saleTypeId: null },
  ],
  [
    { Price: '990000', 'Plot (sqm)': '100' },
    { landArea: 700, plotSize: 1076.39 },
  ],
  [
    { Price: '990000', title_ar: 'لوفت', Building: 'B2' },
    { nameAr: 'لوفت', tower: 'B2' },
  ],
  [
    { Price: '990000', Type: 'labor-camp' },
    { propertyTypeId: 1, propertyCategoryId: 23 },
  ],
])('reads %j', async (columns, listing) => {
  expect(await readMatched(file(columns))).toMatchObject({ faults: [], listings: [listing] });
});

it.each([
  [{ 'Price (USD)': '500000' }, 'amount', 'in USD'],
  [{ 'Price €': '500000' }, 'amount', 'in €'],
  [{ Price: '500000', Currency: 'USD' }, 'amount', 'in USD'],
  [{ 'Annual Rent': '90000', Purpose: 'Sale' }, 'saleTypeId', 'is a rent'],
  [{ 'Annual Rent': '90000', 'Rent period': 'Monthly' }, 'rentalPeriod', 'another period'],
  [{ Price: '990000', Deposit: '$500' }, 'deposit', 'in $'],
])('refuses %j', async (columns, column, message) => {
  expect((await readMatched(file(columns))).faults).toMatchObject([
    { column, message: expect.stringContaining(message) },
  ]);
});

it("warns when another system's ids are matched by hand", async () => {
  const text = file({ Price: '990000', area_id: '3' });
  const mapping = { ...suggestMapping(await tableOf(text)), areaId: 'area_id' };
  expect((await readMatched(text, { mapping })).notes).toMatchObject([{ column: 'areaId' }]);
});

it('suggests every column of a data set with snake-case headers', async () => {
  const { listings, faults } = await readMatched(
    'title,yearly_rent,size_in_sqft,location,beds,type\nQuay,95000,810,JLT,3BR+M,Hotel & Hotel Apartment',
  );
  expect(faults).toEqual([]);
  expect(listings).toMatchObject([
    { landArea: 810, numOfBedrooms: 3, rentalPeriod: 'year', propertyTypeId: 2 },
  ]);
});
