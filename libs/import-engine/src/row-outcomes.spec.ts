import { csv, read, readMatched, readRows } from './testing/import-files';
import { BLANK_LISTING, COLUMN_NAMES, exportStamp, listingCells, STAMP_HEADER, writeCsv } from '.';

const LOFT = {
  ...BLANK_LISTING,
  id: 7,
  reference: '00123',
  name: 'Canal loft',
  amount: 990_000,
  landArea: 700,
  address: 'Bay Square',
  permitNumber: '0711520400',
  handoverDate: '2027-06-05',
  availability: 'available',
  isActive: true,
  isSold: false,
};
const EXPORT = writeCsv([
  [...COLUMN_NAMES, STAMP_HEADER],
  [...listingCells(LOFT), exportStamp(1, LOFT.id, LOFT)],
]);
const outcomes = ({ rows }) =>
  rows.map(({ outcome, caution }) => [outcome, caution].join(' ').trim());

describe('an export that comes back', () => {
  it.each([
    ['0711520400', '711520400'],
    ['0711520400', '7.12E+08'],
    ['00123', '123'],
    ['2027-06-05', '05/06/2027'],
    ['2027-06-05', '6/5/27'],
  ])('is unchanged when a spreadsheet has made %s into %s', async (exported, damaged) => {
    expect(outcomes(await read(EXPORT.replace(exported, damaged), {}, [], [LOFT]))).toEqual([
      'same',
    ]);
  });

  it.each(['711520401', '00711520400'])('is changed by the permit %s', async (permit) => {
    const { rows } = await read(EXPORT.replace('0711520400', permit), {}, [], [LOFT]);
    expect(rows[0].changed).toEqual(['permitNumber']);
  });

  it('loses a zero that the agent takes off in the preview', async () => {
    const corrections = { 2: { permitNumber: '711520400' } };
    expect(outcomes(await read(EXPORT, { corrections }, [], [LOFT]))).toEqual(['update']);
  });

  it.each([
    ['outdated', 'update', [{ ...LOFT, availability: 'sold', isSold: true }]],
    ['deleted', 'new', []],
  ])('is left out as %s, unless asked for', async (caution, outcome, own) => {
    expect(outcomes(await read(EXPORT, {}, [], own))).toEqual([`left-out ${caution}`]);
    const asked = await read(EXPORT, { includeOutdatedRows: true }, [], own);
    expect(outcomes(asked)).toEqual([`${outcome} ${caution}`]);
  });
});

it('does not guess between two references that differ in their zeros alone', async () => {
  const own = [LOFT, { ...LOFT, id: 8, reference: '0123' }];
  expect((await readMatched('Ref,Price\n123,1M', {}, [], own)).faults).toContainEqual(
    expect.objectContaining({ message: 'This can be 00123 or 0123. Type it in full.' }),
  );
});

it('says of every row whether it is new, an update, already in or very like a listing', async () => {
  const plain = { ...LOFT, permitNumber: null, handoverDate: null };
  const own = ['Canal loft', 'Garden flat', 'Sky villa'].map((name, id) => ({
    ...plain,
    id,
    name,
    reference: `R-${id}`,
  }));
  const text = csv([
    ['Ref', 'Title', 'Price', 'Size', 'Address'],
    ['R-0', 'Canal loft', '1M', '700', 'Bay Square'],
    ['', 'Garden flat', '990k', '700', 'Bay Square'],
    ['', 'SKY VILLA', '950k', '700', 'Bay Square'],
    ['', 'Town house', '2M', '1900', 'JVC'],
  ]);
  expect(outcomes(await readMatched(text, {}, [], own))).toEqual([
    'update',
    'same',
    'new similar',
    'new',
  ]);
  expect(outcomes(await readMatched(text, { skipSimilarRows: true }, [], own))[2]).toBe(
    'left-out similar',
  );
});

it.each([
  ['day-first', ['soon', '3/4/2027'], '12/31/2027', '2027-04-03'],
  ['month-first', ['soon', '3/4/2027'], '31/12/2027', '2027-03-04'],
  [undefined, ['soon', '3/4/2027'], '31/12/2027', '2027-03-04'],
  ['day-first', ['25/1/2027', '3/4/2027', '1/25/2027'], '31 Dec 2027', '2027-04-03'],
])(
  'keeps the order %s of %j when the first is mended as %s',
  async (dateOrder, days, typed, other) => {
    const { listings } = await readRows(
      days.map((handoverDate) => ({ handoverDate })),
      { dateOrder, corrections: { 2: { handoverDate: typed } } },
    );
    expect(listings.slice(0, 2)).toMatchObject([
      { handoverDate: '2027-12-31' },
      { handoverDate: other },
    ]);
  },
);

it.each([
  [{ latitude: '55.27', longitude: '25.2' }, 'latitude', 'swapped'],
  [{ latitude: '0', longitude: '0' }, 'latitude', 'outside the UAE'],
  [{ saleTypeId: 'Rent', offeringTypeId: 'Resale' }, 'offeringTypeId', 'for a sale'],
  [{ saleTypeId: 'Rent', constructionStatusId: 'Planned' }, 'constructionStatusId', 'for a sale'],
  [{ amount: '0' }, 'amount', 'Price on request'],
  [{ amount: '1.2' }, 'amount', 'only AED 1.2'],
  [{ mainImageURL: 'https://example.com/tour.mp4' }, 'mainImageURL', 'a video'],
  [{ mainImageURL: 'https://youtu.be/abc' }, 'mainImageURL', 'a video'],
])('notes %j', async (row, column, message) => {
  expect(await readRows([row])).toMatchObject({
    faults: [],
    notes: [{ column, message: expect.stringContaining(message) }],
  });
});

it.each([
  ['Total Serenity', '5M', 3],
  ['Total Tower A', '1,980,000', 2],
  ['Total', '5M', 2],
])('takes "%s" at %s for what it is', async (name, amount, rows) => {
  expect((await readRows([{}, {}, { name, amount, address: '' }])).rows).toHaveLength(rows);
});

it('asks no address of a row in a project', async () => {
  const projects = [
    { id: 4, name: 'Quay', defaultSaleTypeId: 1, inherited: { address: 'The Quay' } },
  ];
  const expected = { faults: [], listings: [{ address: 'The Quay' }] };
  expect(await readRows([{ address: '', projectIdOfThis: '4' }], {}, projects)).toMatchObject(
    expected,
  );
  const fixedValues = { projectIdOfThis: 'Quay' };
  expect(
    await readMatched('Title,Price,Size\nLoft,1M,700', { fixedValues }, projects),
  ).toMatchObject(expected);
});

it('puts a sold listing on offer when its row makes it a rental, and says so', async () => {
  const own = [{ ...LOFT, saleTypeId: 1, availability: 'sold', isSold: true }];
  expect(await readMatched('Ref,Purpose\n00123,Rent', {}, [], own)).toMatchObject({
    listings: [{ availability: 'available', isSold: false }],
    notes: [{ message: 'This puts the property back on offer.' }],
  });
});
