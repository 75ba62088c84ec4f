import { fileForm } from '../../testing/test-files';
import { sendImport } from '../../testing/test-imports';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const FILE = 'Title,Price,Size,Address\nLoft,1M,700,JVC\nVilla,Call,3000,JVT';
const MAPPING = { name: 'Title', amount: 'Price', landArea: 'Size', address: 'Address' };

async function send(options, text = FILE) {
  const fields = Object.entries({ mapping: MAPPING, skipFaultyRows: true, ...options }).map(
    ([name, value]) => [name, JSON.stringify(value)],
  );
  const form = fileForm(text, 'stock.csv', 'text/csv', Object.fromEntries(fields));
  return (await sendImport(site, form)).body;
}
const stored = () =>
  site.db
    .selectFrom('listings')
    .select(['name', 'amount', 'ownerShip', 'address'])
    .orderBy('id')
    .execute();

beforeEach(async () => {
  await site.db.deleteFrom('listings').execute();
  await site.db.deleteFrom('imports').execute();
});

it.each([
  ['on the same screen', (importId) => ({ continues: [importId] }), FILE],
  ['later', () => ({}), FILE],
  ['in a file that was saved again', () => ({}), `${FILE}\n`],
])(
  'adds no good row twice when the rest comes %s, with a value for every row',
  async (_when, more, text) => {
    const { importId } = await send({});
    const options = {
      fixedValues: { ownerShip: 'Freehold' },
      corrections: { 3: { amount: '4M' } },
    };
    expect(await send({ ...options, ...more(importId) }, text)).toMatchObject({
      created: 1,
      updated: 1,
    });
    expect(await stored()).toMatchObject([
      { name: 'Loft', ownerShip: 'Freehold' },
      { name: 'Villa', ownerShip: 'Freehold', amount: 4_000_000 },
    ]);
  },
);

it('stores a correction to a row that is already in, once', async () => {
  await send({});
  const corrections = { 2: { amount: '1.1M' } };
  expect(await send({ corrections })).toMatchObject({ created: 0, updated: 1 });
  expect(await send({ corrections })).toMatchObject({ updated: 0, unchanged: 1 });
  expect(await stored()).toMatchObject([{ amount: 1_100_000 }]);
});

it("keeps a later edit when the listing's file comes again, and says so", async () => {
  await send({});
  await site.db.updateTable('listings').set({ amount: 900_000, version: 2 }).execute();
  expect(await send({})).toMatchObject({
    updated: 0,
    notes: [expect.stringContaining('keeps its own amount')],
  });
  expect(await stored()).toMatchObject([{ amount: 900_000 }]);
});

it("takes one sheet with another address for the next tower's units", async () => {
  const mapping = { ...MAPPING, address: undefined };
  await send({ mapping, fixedValues: { address: 'Tower A' } });
  await send({ mapping, fixedValues: { address: 'Tower B' } });
  expect(await stored()).toMatchObject([{ address: 'Tower A' }, { address: 'Tower B' }]);
});
