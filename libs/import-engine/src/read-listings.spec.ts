import { csv, read, readMatched, readRows, tableOf } from './testing/import-files';
import { projectTemplate, standaloneTemplate, suggestMapping, writeRejectedRows } from '.';

const PROJECT = {
  id: 4,
  name: 'Test Quay',
  defaultSaleTypeId: 1,
  inherited: { address: 'The Quay', roi: null },
};

const PORTAL = csv([
  [
    '',
    'Type',
    'Beds',
    'Size (sq m)',
    'Price per sqft',
    'Price (AED)',
    'Details',
    'Location',
    'Area',
    'Listed on',
  ],
  [
    '0',
    'Villa',
    '6+',
    '400',
    '813',
    '210,000 AED/year',
    'Lake row',
    'Meadows 4',
    'The Meadows',
    '25/1/2026',
  ],
  ['1', 'Flat', '1', '70', '', 'Call', 'High floor', 'Cluster D', 'JLT', '2/3/2026'],
]);

it('reports every fault at once, by row and column', async () => {
  const { faults, rows } = await readRows([{}, { name: '', isSold: '?' }, { longitude: '55.2' }]);
  expect(faults.map(({ row, column }) => [row, column])).toEqual([
    [3, 'name'],
    [3, 'isSold'],
    [4, 'latitude'],
  ]);
  expect(rows.map(({ isFaulty }) => isFaulty)).toEqual([false, true, true]);
});

it("says that a value in one of the server's columns is ignored", async () => {
  const { notes, faults } = await readRows([{}, { viewCount: 'many' }]);
  expect(faults).toEqual([]);
  expect(notes).toMatchObject([
    { row: 3, column: 'viewCount', message: expect.stringContaining('ignored') },
  ]);
});

it('imports a listing whose name starts like a totals row', async () => {
  expect((await readRows([{ name: 'Total privacy villa' }])).listings).toHaveLength(1);
});

it("gives a row its project's values, and says which it replaced", async () => {
  const { listings, notes } = await readRows([{ projectIdOfThis: 'test quay' }], {}, [PROJECT]);
  expect(listings[0]).toMatchObject({ projectIdOfThis: 4, address: 'The Quay', saleTypeId: 1 });
  expect(notes[0].message).toContain('for address.');
});

it('refuses a yearly rent on a row that is for sale', async () => {
  expect((await readRows([{ amount: '90k per year', saleTypeId: 'Sale' }])).faults).toMatchObject([
    { column: 'saleTypeId' },
  ]);
});

describe('another table', () => {
  it('gets suggestions from its headers', async () => {
    expect(suggestMapping(await tableOf(PORTAL))).toEqual({
      name: 'Details',
      amount: 'Price (AED)',
      landArea: 'Size (sq m)',
      address: 'Location',
      addedOnDate: 'Listed on',
      numOfBedrooms: 'Beds',
      propertyTypeId: 'Type',
      areaId: 'Area',
    });
  });

  it('does not take an Area of names for a size', async () => {
    expect(suggestMapping(await tableOf('Title,Area\nLoft,Al Quoz'))).toEqual({
      name: 'Title',
      areaId: 'Area',
    });
  });

  it('is read with its units, fixed values and corrections', async () => {
    const { listings, notes, faults } = await readMatched(PORTAL, {
      fixedValues: { ownerShip: 'Freehold' },
      corrections: { 3: { amount: '1.1M' } },
    });
    expect(faults).toEqual([]);
    expect(listings).toMatchObject([
      {
        amount: 210_000,
        saleTypeId: 2,
        landArea: 4305.56,
        numOfBedrooms: 6,
        propertyCategoryId: 2,
        ownerShip: 'Freehold',
      },
      { amount: 1_100_000, saleTypeId: null, addedOnDate: '2026-03-02' },
    ]);
    expect(notes).toMatchObject([{ row: 2, message: '"6+" was read as 6.' }]);
  });

  it('needs the four required columns, under headers that it has', async () => {
    await expect(read(PORTAL, { mapping: { name: 'details' } })).rejects.toThrow(
      'Missing required columns: amount, landArea, address',
    );
    await expect(read(PORTAL, { mapping: { name: 'Headline' } })).rejects.toThrow(
      'no column "Headline"',
    );
  });

  it('gives back its rejected rows, which read the same once mended', async () => {
    const table = await tableOf(PORTAL);
    const options = { mapping: suggestMapping(table) };
    const rejected = writeRejectedRows(table, options, await read(PORTAL, options));
    expect(rejected).toContain('Row 3. amount: Expected a price');
    expect((await tableOf(rejected)).columns.map(({ name }) => name)).toEqual(
      table.columns.map(({ name }) => name),
    );
    expect((await read(rejected.replace('Call', '5'), options)).listings).toMatchObject([
      { name: 'High floor', addedOnDate: '2026-03-02' },
    ]);
  });
});

it.each([
  ['standalone', standaloneTemplate(), null],
  ['project', projectTemplate([PROJECT]), 4],
])('reads the %s template unchanged', async (_kind, text, projectIdOfThis) => {
  const { listings, faults, notes } = await read(text, {}, [PROJECT]);
  expect([...faults, ...notes]).toEqual([]);
  expect(listings).toMatchObject(Array(3).fill({ projectIdOfThis }));
  expect(text).toMatch(/^\ufeffname,amount.*,1\/15\/2026,/s);
});

it('adds no listing to a withdrawn project, and offers it in no template', async () => {
  const projects = [{ ...PROJECT, isWithdrawn: true }];
  expect((await readRows([{ projectIdOfThis: 'test quay' }], {}, projects)).faults).toMatchObject([
    { message: expect.stringContaining('has been withdrawn') },
  ]);
  expect(projectTemplate(projects)).toBeNull();
});
