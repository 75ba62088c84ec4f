import fc from 'fast-check';
import { csv, read, readMatched, tableOf, templateRows } from './testing/import-files';
import { workbook } from './testing/workbook';
import { TEMPLATE_COLUMNS, FileRefusal, IMPORT_LIMITS, importFileFault, readTable } from '.';

const ROWS = templateRows([
  {
    name: 'Creek view, "the corner"',
    description: 'Two lines;\nthe second.',
    addedOnDate: '7/19/2026',
  },
  { name: 'فيلا مع مسبح', numOfBedrooms: '5' },
]);
const [HEADER, ...BODY] = ROWS;
const CLEAN = csv(ROWS);

it.each([
  ['semicolons', csv(ROWS, ';')],
  ['tabs under a title with commas', `Stock, July, final\n\n${csv(ROWS, '\t')}`],
  ['a sep= line', `sep=|\n${csv(ROWS, '|')}`],
  ['a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['CR line ends', CLEAN.replaceAll('\n', '\r')],
  [
    'headers in another case and spacing',
    csv([HEADER.map((name) => ` ${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`), ...BODY]),
  ],
  ['reversed columns', csv(ROWS.map((cells) => cells.toReversed()))],
  ['empty rows', csv([HEADER, [], BODY[0], ['', ' ', ''], BODY[1], []])],
  ['empty outer columns', csv(ROWS.map((cells) => ['', ...cells, '']))],
  [
    'a separator after each row but the header',
    csv([HEADER, ...BODY.map((cells) => [...cells, ''])]),
  ],
  ['a repeated header', csv([HEADER, BODY[0], HEADER, BODY[1]])],
  ['a totals row', `${CLEAN}\nGrand Total,1980000,1400`],
  ['a totals row without a label', `${CLEAN}\n,1980000,1400`],
])('reads a file with %s as the clean one', async (_form, text) => {
  const { listings, faults } = await read(text);
  expect(faults).toEqual([]);
  expect(listings).toEqual((await read(CLEAN)).listings);
});

it('knows an unlabelled total that has a thousands separator', async () => {
  expect((await read(`${csv([HEADER, BODY[0]])}\n,"990,000"`)).rows).toHaveLength(1);
});

it('numbers rows as a spreadsheet does', async () => {
  const { rows } = await read(`sep=,\nTitle\n\n${csv([HEADER, BODY[0], [], BODY[1]])}`);
  expect(rows.map(({ source }) => source.number)).toEqual([4, 6]);
});

it('does not read a row whose cells have shifted', async () => {
  const { faults } = await read(CLEAN.replace('990000', '990,000'));
  expect(faults).toMatchObject([
    { row: 2, column: null, message: expect.stringContaining('40 cells') },
  ]);
});

it.each([
  [
    'Missing required columns: amount, roi',
    csv([HEADER.filter((name) => !['amount', 'roi'].includes(name))]),
  ],
  [
    'Expected 39 columns, but found 40. Please use the template file.',
    csv([[...HEADER, 'notes'], ...BODY]),
  ],
  ['no properties below it', csv([HEADER])],
  ['File cannot be empty', '\n,,\n'],
  ['Row 4 has a cell that starts with a quotation mark', `${CLEAN}\n"Open,1,2`],
  ['at most 50,000 rows', `name,price\n${'a,1\n'.repeat(IMPORT_LIMITS.rows + 1)}`],
  ['at most 200 columns', 'a,'.repeat(201)],
  ['more than 32,767 characters', `name,price\n${'a'.repeat(32_768)},1`],
])('refuses with "%s"', (message, text) => expect(read(text)).rejects.toThrow(message));

it('says how to save a file that is not UTF-8', () =>
  expect(readTable({ name: 'a.csv', bytes: Uint8Array.of(0xe3, 0xd1, 0x2c) })).rejects.toThrow(
    '"CSV UTF-8"',
  ));

it.each([
  [{ name: 'STOCK.CSV', type: 'application/vnd.ms-excel', size: 10_485_760 }, null],
  [{ name: 'stock', type: 'text/csv', size: 1 }, null],
  [{ name: 'stock.pdf', type: 'application/pdf', size: 1 }, 'Please select a valid CSV file'],
  [{ name: 'stock.csv', type: '', size: 10_485_761 }, 'File size must be less than 10MB'],
  [{ name: 'stock.xls', type: '', size: 1 }, expect.stringContaining('save it as .xlsx')],
  [{ name: 'stock.csv', type: '', size: 0 }, 'File cannot be empty'],
])('judges %j', (file, fault) => expect(importFileFault(file)).toEqual(fault));

describe('a workbook', () => {
  const header = ['Title', 'Price', 'Size', 'Address', 'Yield', 'Handover'];
  const stock = [
    ['July stock'],
    [],
    header,
    [
      'شقة',
      750_000,
      640.125,
      'Al Furjan',
      { value: 0.071, format: 10 },
      { value: 46_388, format: 14 },
    ],
    ['Loft', 1, 1, 'Al Quoz', { error: '#DIV/0!' }],
  ];
  const file = workbook({ Notes: [['Read me']], Stock: stock });

  it('is read from the sheet with the listings, as its cells are shown', async () => {
    const { listings, faults } = await readMatched(file);
    expect(listings[0]).toMatchObject({
      name: 'شقة',
      amount: 750_000,
      landArea: 640.125,
      roi: 7.1,
      handoverDate: '2027-01-01',
    });
    expect(faults).toMatchObject([{ row: 5, column: 'roi', value: '#DIV/0!' }]);
  });

  it('is read from the sheet that is named', async () => {
    expect(await tableOf(file, 'Notes')).toMatchObject({
      sheets: ['Notes', 'Stock'],
      columns: [{ name: 'Read me' }],
    });
  });

  it.each([
    ['cannot be read as an Excel workbook', () => file.slice(0, 200)],
    [
      'more than 64MB',
      () =>
        workbook(
          { Stock: stock },
          { files: { 'xl/big.xml': ' '.repeat(IMPORT_LIMITS.unpackedBytes) } },
        ),
    ],
    ['at most 200 columns', () => workbook({ Stock: [['Title', { value: 1, address: 'GS1' }]] })],
    ['at most 50,000 rows', () => workbook({ Stock: [[{ value: 1, address: 'GR1000000' }]] })],
  ])('is refused with "%s"', (message, make) => expect(tableOf(make())).rejects.toThrow(message));
});

it('answers any input with a reading or a refusal', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(',', ';', '"', '\n', '1.234', '13/13/13', '__proto__', 'Total'),
  );
  const text = fc.array(piece, { maxLength: 60 }).map((pieces) => pieces.join(''));
  const book = workbook({
    Stock: [
      ['Title', 'Price'],
      ['a', 1],
    ],
  });
  const input = fc.oneof(
    text,
    text.map((body) => `${TEMPLATE_COLUMNS.join()}\n${body}`),
    fc
      .array(piece, { minLength: 39, maxLength: 39 })
      .map((cells) => csv([TEMPLATE_COLUMNS, cells])),
    fc.tuple(fc.nat(book.length - 1), fc.nat(255)).map(([index, byte]) => book.with(index, byte)),
  );
  await fc.assert(
    fc.asyncProperty(input, (content) =>
      read(content).then(
        ({ rows }) => rows.length > 0,
        (error) => error instanceof FileRefusal,
      ),
    ),
    { seed: 5, numRuns: 400 },
  );
});
