import { readMatched, tableOf } from './testing/import-files';
import { workbook } from './testing/workbook';

const ROW = { Title: 'Canal loft', Price: 990_000, Size: 700, Address: 'Bay Square' };

function sheet(rows, features = {}) {
  const filled = rows.map((row, index) => ({ ...ROW, Title: `Loft ${index}`, ...row }));
  const header = Object.keys(Object.assign({}, ...filled));
  const cells = filled.map((row) => header.map((name) => row[name] ?? null));
  return { rows: [header, ...cells], ...features };
}
const readSheet = (rows, features = {}, options = {}) =>
  readMatched(workbook({ Stock: sheet(rows, features) }), options);

it.each([
  ['Price', 1_250_000, '[$AED] #,##0.00', { amount: 1_250_000 }],
  ['Price', 1_250_000, '_-[$د.إ.\u200f-3801] * #,##0.00_-;-#,##0.00', { amount: 1_250_000 }],
  ['Price', 1.25, '0.00"M"', { amount: 1_250_000 }],
  ['Price', 850, '0\\k', { amount: 850_000 }],
  ['Price', 1_249_500, '0.0,,"M"', { amount: 1_249_500 }],
  ['Price', 1_234_567.89, '#,##0,', { amount: 1_234_567.89 }],
  ['Price', 1_249_500, '[>=1000000]0.0,," mn";0,"k"', { amount: 1_249_500 }],
  ['Price', 8000, '#,##0"/month"', { amount: 8000, saleTypeId: 2, rentalPeriod: 'month' }],
  ['Price', 90_000, '"AED "#,##0" per year"', { saleTypeId: 2, rentalPeriod: 'year' }],
  ['Size', 94, '0" sqm"', { landArea: 1011.81 }],
  ['Size', 94, '0\\ "m²"', { landArea: 1011.81 }],
  ['Size', 640.125, '#,##0', { landArea: 640.125 }],
  ['Permit', 71_000_022, '0000000000', { permitNumber: '0071000022' }],
  ['Permit', 711_520_400_123, 'General', { permitNumber: '711520400123' }],
  ['Ref', 123, '"AP-"00000', { reference: 'AP-00123' }],
  ['Yield', 0.0645, '0%', { roi: 6.45 }],
  ['Yield', 6.4, '0.0"%"', { roi: 6.4 }],
  ['Handover', 46_543, 'dd/mm/yyyy', { handoverDate: '2027-06-05' }],
])('reads %s %d in the format %s', async (header, value, format, listing) => {
  const { listings, faults } = await readSheet([{ [header]: { value, format } }]);
  expect({ faults, listings }).toMatchObject({ faults: [], listings: [listing] });
});

it.each([
  ['Price', 500_000, '"$"#,##0', 'in $'],
  ['Price', 500_000, 5, 'in $'],
  ['Price', 500_000, '#,##0\\ [$€-407]', 'in €'],
  ['Price', 500_000, '[$USD]\\ #,##0', 'in USD'],
  ['Size', 2, '0" acres"', 'Expected an area'],
  ['Handover', 46_539, 'mmm-yy', 'Expected a full date'],
])('refuses %s %d in the format %s', async (header, value, format, message) => {
  const { faults } = await readSheet([{ [header]: { value, format } }]);
  expect(faults).toMatchObject([{ row: 2, message: expect.stringContaining(message) }]);
});

it('applies a scale once when both the format and the header name it', async () => {
  const rows = [
    ['Title', "Price ('000)", 'Size', 'Address'],
    ['Loft', { value: 1_250_000, format: '#,##0,' }, 700, 'JVC'],
  ];
  expect((await readMatched(workbook({ rows }))).listings[0].amount).toBe(1_250_000);
});

it.each(['true', '1'])('counts days from 1904 where date1904 is "%s"', async (date1904) => {
  const Stock = sheet([{ Handover: { value: 45_081, format: 14 } }]);
  const { listings } = await readMatched(workbook({ Stock }, { date1904 }));
  expect(listings[0].handoverDate).toBe('2027-06-05');
});

it("gives a merged cell's value to each of its rows, with a note", async () => {
  const rows = [{ Handover: '5 Jun 2027' }, {}, {}, {}];
  const { listings, notes } = await readSheet(rows, { merges: ['E2:E4'] });
  expect(listings.map(({ handoverDate }) => handoverDate)).toEqual([
    ...Array(3).fill('2027-06-05'),
    null,
  ]);
  expect(notes).toMatchObject([{ row: 3, message: expect.stringContaining('Merged') }]);
});

it('leaves a hidden row out, with its faults, unless it is asked for', async () => {
  const rows = [{}, { Price: 'Call' }, {}];
  const unasked = await readSheet(rows, { hiddenRows: [3, 4] });
  expect(unasked.rows.map(({ outcome }) => outcome)).toEqual(['new', 'left-out', 'left-out']);
  expect(unasked).toMatchObject({ faults: [], notes: [{ row: 3 }, { row: 4 }] });
  const asked = await readSheet(rows, { hiddenRows: [3, 4] }, { includeHiddenRows: true });
  expect(asked.rows.map(({ outcome }) => outcome)).toEqual(['new', 'faulty', 'new']);
});

it('prefers a column in view, and says when it reads a hidden one', async () => {
  const rows = [{ 'Asking price': 800_000 }];
  expect((await readSheet(rows, { hiddenColumn: 2 })).listings[0].amount).toBe(800_000);
  expect((await readSheet(rows, { hiddenColumn: 3 })).notes).toMatchObject([
    { column: 'landArea' },
  ]);
});

it('reads the visible sheet, however well a hidden one fits and however wide another is', async () => {
  const file = workbook({
    Old: sheet([{ Beds: 2, Baths: 2 }], { state: 'hidden' }),
    Calendar: [['Day', { value: 1, address: 'NZ1' }]],
    Current: sheet([{}]),
  });
  expect((await tableOf(file)).sheet).toBe('Current');
  expect((await readMatched(file)).notes).toMatchObject([
    { message: 'The hidden sheet "Old" was not read.' },
  ]);
});

it('is not put off by stray cells far away', async () => {
  const rows = [
    ...sheet([{}]).rows,
    [{ format: '0', address: 'GR1000000' }],
    [{ value: 1, address: 'XFD4' }],
  ];
  expect((await readMatched(workbook({ rows }))).rows).toHaveLength(1);
});

it('takes the link of a linked cell where a link is wanted, and its text elsewhere', async () => {
  const url = (name) => `https://example.com/${name}.jpg`;
  const { listings } = await readSheet(
    [
      { Photo: 'View photo' },
      { Photo: { value: 'Open', formula: `HYPERLINK("${url('b')}","Open")` } },
      { Photo: url('typed-over') },
    ],
    { links: { A2: url('page'), E2: url('a'), E4: url('old') } },
  );
  expect(listings).toMatchObject([
    { name: 'Loft 0', mainImageURL: url('a') },
    { mainImageURL: url('b') },
    { mainImageURL: url('typed-over') },
  ]);
});
