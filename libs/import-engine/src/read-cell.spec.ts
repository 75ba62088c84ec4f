import { AREAS } from '@agent-panel/domain/core';
import { csv, read, readRows, templateRows } from './testing/import-files';

// prettier-ignore
it.each([
  ['amount', 'AED 1,250,000', 1_250_000], ['amount', '1.250.000,50', 1_250_000.5], ['amount', '1\u00a0250\u00a0000', 1_250_000],
  ['amount', '12,50,000/-', 1_250_000], ['amount', '1.2M', 1_200_000], ['amount', '1.125m AED', 1_125_000], ['amount', '850k', 850_000],
  ['amount', '١٬٢٥٠٬٠٠٠ د.إ', 1_250_000], ['amount', '1.25E+06', 1_250_000], ['amount', ' 615,000 ', 615_000],
  ['landArea', '1,012 sqft', 1012], ['landArea', '100 m²', 1076.39], ['landArea', '۹۵۰ sq. ft.', 950],
  ['roi', '6.4%', 6.4], ['roi', '6,125', 6.125], ['roi', 'N/A', null],
  ['numOfBedrooms', 'Studio', 0], ['numOfBedrooms', '2 BR', 2], ['numOfBedrooms', '3.0', 3], ['numOfBathrooms', '', null],
  ['handoverQta', 'Q3', 3], ['floorNumber', '007', '007'], ['floorNumber', "'-1", '-1'],
  ['isSold', 'Yes', true], ['isActive', '0', false], ['isActive', '', true],
  ['addedOnDate', '9/23/2026', '2026-09-23'], ['addedOnDate', '23.09.26', '2026-09-23'], ['addedOnDate', '2026-09-23T23:30:00+04:00', '2026-09-23'],
  ['addedOnDate', '23-Sep-26', '2026-09-23'], ['addedOnDate', 'Wednesday, September 23rd, 2026', '2026-09-23'],
  ['addedOnDate', '٢٣ سبتمبر ٢٠٢٦', '2026-09-23'], ['addedOnDate', '9/23/2026 12:00 AM', '2026-09-23'],
  ['saleTypeId', 'for rent', 2], ['areaId', 'jlt', 6], ['areaId', 'نخلة جميرا', 2], ['areaId', '3.0', 3],
  ['propertyTypeId', 'Warehouse', 1], ['propertyFurnishingStatusId', 'semi furnished', 3],
])('reads %s "%s" as %s', async (column, cell, value) => {
  const { faults, listings } = await readRows([{ [column]: cell }]);
  expect(faults).toEqual([]);
  expect(listings[0][column]).toBe(value);
});

// prettier-ignore
it.each([
  ['name', '', 'is required'], ['name', 'x'.repeat(201), 'at most 200'],
  ['amount', 'Negotiable', 'Expected a price'], ['amount', '$400,000', 'This price is in $'], ['amount', '1-1.2M', 'Expected a price'],
  ['amount', '-', 'is required'], ['amount', '-5', 'at least 0'], ['amount', '1,25,0', 'Expected a price'], ['amount', '1e999', 'must be a number'],
  ['numOfBedrooms', '2.5', 'whole number'], ['completePCT', '140%', 'at most 100'], ['isSold', 'perhaps', 'TRUE or FALSE'],
  ['addedOnDate', '2027', 'full date'], ['addedOnDate', '2/30/2026', 'full date'], ['addedOnDate', 'Mar 2026', 'full date'], ['addedOnDate', '46095', 'full date'],
  ['areaId', '4000', "community's name"], ['saleTypeId', 'Swap', 'Sale (1), Rent (2), Lease (3)'],
  ['mainImageURL', 'javascript:alert(1)', 'starts with http'], ['projectIdOfThis', '12', 'approved project'],
])('refuses %s "%s"', async (column, value, expected) => {
  const { faults } = await readRows([{ [column]: value }]);
  expect(faults).toMatchObject([{ row: 2, column, value, message: expect.stringContaining(expected) }]);
});

it('knows every community by its own name', async () => {
  const { listings } = await readRows(AREAS.map(({ name }) => ({ areaId: name })));
  expect(listings.map(({ areaId }) => areaId)).toEqual(AREAS.map(({ id }) => id));
});

describe('a number with two readings', () => {
  const inSemicolons = (rows) => read(csv(templateRows(rows), ';'));

  it('follows its column, and then its file', async () => {
    expect(
      (await inSemicolons([{ landArea: '1.234' }, { landArea: '80,5' }])).listings[0].landArea,
    ).toBe(1234);
    expect((await inSemicolons([{ landArea: '1,234', roi: '5.5' }])).listings[0].landArea).toBe(
      1234,
    );
  });

  it('is a fault where nothing settles it, or where the column disagrees with itself', async () => {
    expect((await inSemicolons([{ landArea: '1,234' }])).faults).toHaveLength(1);
    const { faults } = await readRows([
      { landArea: '1,234' },
      { landArea: '80,5' },
      { landArea: '80.5' },
    ]);
    expect(faults.map(({ row }) => row)).toEqual([2]);
  });

  it('never makes a price a thousand times too small', async () => {
    expect((await readRows([{ amount: '615.000', roi: '5.5' }])).faults[0].message).toContain(
      '615 or 615000',
    );
  });
});

describe('the order of dates', () => {
  it('is settled by one date anywhere in the file, whatever was chosen', async () => {
    const { listings } = await readRows(
      [{ addedOnDate: '3/8/2026' }, { handoverDate: '30/6/2028' }],
      { dateOrder: 'month-first' },
    );
    expect(listings[0].addedOnDate).toBe('2026-08-03');
  });

  it('is month-first where nothing settles it, unless chosen', async () => {
    const rows = [{ addedOnDate: '3/8/2026' }];
    expect(await readRows(rows)).toMatchObject({
      dates: { basis: 'open' },
      listings: [{ addedOnDate: '2026-03-08' }],
    });
    expect((await readRows(rows, { dateOrder: 'day-first' })).listings[0].addedOnDate).toBe(
      '2026-08-03',
    );
  });

  it('is not guessed in a file with both kinds', async () => {
    const { faults } = await readRows(
      ['1/20/2026', '20/1/2026', '3/8/2026', '4/4/2026'].map((addedOnDate) => ({ addedOnDate })),
    );
    expect(faults.map(({ row }) => row)).toEqual([3, 4]);
    expect(faults[0].message).toContain(
      '(1/20/2026 in row 2) and day-first dates (20/1/2026 in row 3)',
    );
  });
});
