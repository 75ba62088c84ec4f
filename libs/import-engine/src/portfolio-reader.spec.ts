import fc from 'fast-check';
import { createPortfolioReader } from './portfolio-reader';
import { readListings } from './read-listings';
import { readTable } from './read-table';
import { roughLikenesses } from './similar-listings';
import { writeCsv } from './write-csv';

const FIELDS = ['reference', 'name', 'address', 'amount', 'landArea', 'permitNumber'];
const options = { mapping: Object.fromEntries(FIELDS.map((name) => [name, name])) };

// Few values, so that rows and listings often meet.
const home = fc.record({
  name: fc.constantFrom('Loft', 'LOFT', 'Villa', 'Flat'),
  address: fc.constantFrom('JVC', 'Marina', 'Mirdif'),
  amount: fc.constantFrom(900_000, 1_000_000, 2_000_000),
  landArea: fc.constantFrom(700, 900),
  permitNumber: fc.constantFrom(null, '071', '71', '72'),
});
const row = fc
  .tuple(fc.constantFrom('', '', 'r1', 'R2', 'R9'), home)
  .map(([reference, rest]) => ({ reference, ...rest }));

const finderOf = (own) =>
  jest.fn(async ({ references = [], likenesses = [] }) =>
    own.filter(
      (listing) =>
        references.includes(listing.reference.toLowerCase()) ||
        roughLikenesses(listing).some((key) => likenesses.includes(key)),
    ),
  );

function tableOf(rows) {
  const csv = writeCsv([
    FIELDS,
    ...rows.map((each) => FIELDS.map((name) => String(each[name] ?? ''))),
  ]);
  return readTable({ name: 'a.csv', bytes: new TextEncoder().encode(csv) });
}

const stored = (fields, id) => ({
  ...fields,
  id,
  reference: `R${id}`,
  availability: 'available',
  isActive: true,
  isSold: false,
});

it('reads a file as it would against the whole portfolio', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(home, { maxLength: 8 }),
      fc.array(row, { minLength: 1, maxLength: 4 }),
      async (homes, rows) => {
        const [own, table] = [homes.map(stored), await tableOf(rows)];
        const part = await createPortfolioReader(1, finderOf(own))(table, options, []);
        const whole = readListings(table, options, [], own, 1);
        expect([part.rows, part.faults, part.notes]).toEqual([
          whole.rows,
          whole.faults,
          whole.notes,
        ]);
      },
    ),
    { seed: 14, numRuns: 200 },
  ));

it('asks only for the references of an update, and not again for a second reading', async () => {
  const loft = { name: 'Loft', address: 'JVC', amount: 900_000, landArea: 700 };
  const find = finderOf([stored(loft, 1), stored(loft, 2)]);
  const [read, table] = [
    createPortfolioReader(1, find),
    await tableOf([{ ...loft, reference: 'R1', amount: 950_000 }]),
  ];
  await read(table, options, []);
  await read(table, options, []);
  expect(find.mock.calls).toEqual([[{ fileKeys: [table.key], references: ['r1'] }]]);
});
