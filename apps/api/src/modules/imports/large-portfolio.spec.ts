import { fileForm } from '../../testing/test-files';
import { importRows, sendImport } from '../../testing/test-imports';
import { search } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const COUNT = 600;
const site = setUpSite();
const mapped = (csv) => {
  const mapping = Object.fromEntries(
    csv
      .split('\n')[0]
      .split(',')
      .map((name) => [name, name]),
  );
  return fileForm(csv, 'prices.csv', 'text/csv', { mapping: JSON.stringify(mapping) });
};
const referenceOf = (index) => `AP${site.ids.agent}-${1001 + index}`;
const stored = async () => (await site.call('agent', 'GET /api/imports/listings')).body;

beforeAll(async () => {
  // Together these are more than one file may hold.
  for (const half of [0, 1]) {
    const rows = Array.from({ length: COUNT / 2 }, (_, index) => ({
      name: `Unit ${half}-${index}`,
      description: 'Bright. '.repeat(2400),
    }));
    expect((await importRows(site, rows)).body.created).toBe(COUNT / 2);
  }
});

it('exports in parts, each of which imports again and changes nothing', async () => {
  const parts = (await site.call('agent', 'GET /api/imports/export-parts')).body;
  const results = [];
  for (const range of parts) {
    const { bytes } = await site.call(
      'agent',
      `GET /api/property/export-csv?${new URLSearchParams(range)}`,
    );
    results.push((await sendImport(site, fileForm(bytes, 'part.csv', 'text/csv'))).body);
  }
  expect(results).toMatchObject(Array(2).fill({ created: 0, updated: 0 }));
  expect(results[0].unchanged + results[1].unchanged).toBe(COUNT);
});

it('gives a preview only the listings that its file names, and only their agent', async () => {
  const wanted = { references: [referenceOf(7).toLowerCase(), 'none'] };
  expect((await site.call('agent', 'POST /api/imports/listings', wanted)).body).toMatchObject([
    { name: 'Unit 0-7' },
  ]);
  expect(
    (await site.call('agent2', 'POST /api/imports/listings', { ...wanted, ids: [1] })).body,
  ).toEqual([]);
});

it('gives each of many listings its own change, and takes them all back', async () => {
  const changeOf = (index) => ({ amount: 500_000 + index, numOfBedrooms: index % 3 || null });
  const lines = Array.from({ length: COUNT }, (_, index) =>
    [referenceOf(index), ...Object.values(changeOf(index))].join(),
  );
  const { body } = await sendImport(
    site,
    mapped(['reference,amount,numOfBedrooms', ...lines].join('\n')),
  );
  const facts = async () =>
    (await stored()).map(({ amount, numOfBedrooms = null }) => ({ amount, numOfBedrooms }));
  expect(await facts()).toEqual(Array.from({ length: COUNT }, (_, index) => changeOf(index)));

  expect((await site.call('agent', `POST /api/imports/${body.importId}/undo`)).body.reverted).toBe(
    COUNT,
  );
  expect(await facts()).toEqual(Array(COUNT).fill({ amount: 990_000, numOfBedrooms: null }));
});

it("stores the maid's room of a new 2BR+M", async () => {
  const { body } = await importRows(
    site,
    [{ name: 'With help', areaId: 3, numOfBedrooms: '2BR+M' }],
    {},
    'agent2',
  );
  expect(body.notes).toEqual([expect.stringContaining("read as 2, with a maid's room")]);
  expect((await search(site, 'agent2', 'name=="With help"')).body.content).toMatchObject([
    { numOfBedrooms: 2, amenitiesEntities: [{ name: "Maid's Room" }] },
  ]);
});
