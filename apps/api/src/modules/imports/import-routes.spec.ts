import { sql } from 'kysely';
import { fileForm } from '../../testing/test-files';
import { importRows, sendImport } from '../../testing/test-imports';
import { addListing, addProject, search } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const listings = async (agent = 'agent') =>
  (await search(site, agent, `agentId==${site.ids[agent]}`)).body.content.toReversed();
const history = async () => (await site.call('agent', 'GET /api/imports')).body.content;

beforeEach(async () => {
  await site.db.deleteFrom('listings').execute();
  await site.db.deleteFrom('imports').execute();
});

it("submits rows for review under the caller's id, whatever the request says", async () => {
  const projectId = await addProject(site, { amenityIds: '[1]' });
  const { status, body } = await importRows(
    site,
    [
      { viewCount: 900, description: '<script>a & b</script>\nNext' },
      { projectIdOfThis: projectId },
    ],
    { agentId: String(site.ids.agent2) },
  );
  expect({ status, ...body }).toMatchObject({ status: 200, created: 2, updated: 0, unchanged: 0 });
  expect(await listings()).toMatchObject([
    {
      listingStatus: { id: 8 },
      developerApprovalStatus: 'APPROVED',
      viewCount: 0,
      numOfBathrooms: null,
      description: '<p>&lt;script&gt;a &amp; b&lt;/script&gt;<br />Next</p>',
    },
    {
      listingStatus: { id: 10 },
      developerApprovalStatus: 'PENDING',
      address: 'Creek Harbour, Dubai',
      amenitiesEntities: [{ id: 1 }],
    },
  ]);
  expect(await listings('agent2')).toEqual([]);
});

it('stores nothing from a file with a fault, unless told to leave its rows out', async () => {
  const rows = [{}, { amount: 'Call', projectIdOfThis: await addProject(site, { statusId: 8 }) }];
  expect(await importRows(site, rows)).toMatchObject({
    status: 400,
    body: {
      errors: [
        { row: 3, column: 'amount', value: 'Call' },
        { row: 3, column: 'projectIdOfThis' },
      ],
    },
  });
  expect(await listings()).toEqual([]);
  expect((await importRows(site, rows, { skipFaultyRows: 'true' })).body).toMatchObject({
    created: 1,
    skipped: 1,
  });
});

it('returns at most 1,000 faults, and says how many there are', async () => {
  const { body } = await importRows(site, Array(1200).fill({ amount: '?' }));
  expect(body.errors).toHaveLength(1000);
  expect(body.message).toContain('1,200 problems, of which 1,000 are listed');
});

it('stores nothing when the database fails part-way', async () => {
  const rows = Array.from({ length: 250 }, (_, index) => ({
    name: `Unit ${index % 249}`,
    amount: index,
  }));
  await sql`create unique index "oneName" on listings (name)`.execute(site.db);
  site.app.log.level = 'silent';
  const { status } = await importRows(site, rows);
  site.app.log.level = 'error';
  await sql`drop index "oneName"`.execute(site.db);
  expect({ status, listings: await listings(), history: await history() }).toEqual({
    status: 500,
    listings: [],
    history: [],
  });
});

it('only counts on a dry run', async () => {
  expect((await importRows(site, [{}], { dryRun: 'true' })).body.created).toBe(1);
  expect(await listings()).toEqual([]);
});

it('adds nothing twice: not on a retry, at the same moment, or typed another way', async () => {
  const answers = await Promise.all([
    importRows(site, [{}, {}]),
    importRows(site, [{}, {}]),
    addListing(site),
  ]);
  expect(
    answers
      .slice(0, 2)
      .map(({ body }) => body.created)
      .sort(),
  ).toEqual([0, 2]);
  await site.restart();
  expect((await importRows(site, [{}, { amount: 'AED 990,000' }])).body).toMatchObject({
    created: 0,
    unchanged: 2,
    message: 'Nothing was added. 2 properties in this file are already among your listings.',
  });
  expect((await importRows(site, [{}, { name: 'New' }])).body).toMatchObject({
    created: 1,
    unchanged: 1,
  });
  expect((await importRows(site, [{}], {}, 'agent2')).body.created).toBe(1);
});

it('knows the same file even when it is read another way', async () => {
  const rows = [{ addedOnDate: '3/8/2026' }];
  await importRows(site, rows, { dateOrder: 'day-first' });
  expect((await importRows(site, rows)).body).toMatchObject({ created: 0, unchanged: 1 });
});

it('undoes the listings that nobody has changed, which can then be imported again', async () => {
  const rows = [{ name: 'Edited' }, { name: 'Approved' }, { name: 'Untouched' }];
  await importRows(site, rows);
  const [edited, approved] = await listings();
  await site.call('agent', 'PUT /api/property', {
    ...edited,
    description: '<p>Now with words.</p>',
  });
  await site.call('admin', `PUT /api/property/status/${approved.id}`, { id: 1 });
  const [record] = await history();
  expect(record).toMatchObject({ fileName: 'stock.csv', created: 3, undoable: 1, undoneAt: null });

  expect((await site.call('agent', `POST /api/imports/${record.id}/undo`)).body).toMatchObject({
    removed: 1,
    kept: 2,
  });
  expect((await listings()).map(({ name }) => name)).toEqual(['Edited', 'Approved']);
  expect((await importRows(site, rows)).body).toMatchObject({ created: 1, unchanged: 2 });
});

it('reads any table through a mapping', async () => {
  const text = 'What;Cost;Metres;When\nLoft;5;10;3/8/2026';
  const send = (fields) =>
    sendImport(site, fileForm(text, 'own.csv', 'application/vnd.ms-excel', fields));
  expect((await send({})).body.message).toMatch(
    /^Missing required columns: name, amount, landArea,/,
  );
  await send({
    mapping: JSON.stringify({
      name: 'What',
      amount: 'Cost',
      landArea: 'Metres',
      addedOnDate: 'When',
    }),
    fixedValues: JSON.stringify({ address: 'Al Quoz' }),
    areaUnit: 'sqm',
    dateOrder: 'day-first',
  });
  expect(await listings()).toMatchObject([
    { name: 'Loft', landArea: 107.64, address: 'Al Quoz', addedOnDate: '2026-08-03' },
  ]);
});

it.each([
  [400, 'Please select a file', () => undefined],
  [400, 'Please select a valid CSV file', () => fileForm('a', 'a.pdf', 'application/pdf')],
  [400, 'File cannot be empty', () => fileForm('', 'a.csv', 'text/csv')],
  [
    413,
    'File size must be less than 10MB',
    () => fileForm(Buffer.alloc(10_485_761), 'a.csv', 'text/csv'),
  ],
  [
    400,
    'mapping must be a JSON object',
    () => fileForm('a', 'a.csv', 'text/csv', { mapping: '{' }),
  ],
  [400, 'dateOrder: ', () => fileForm('a', 'a.csv', 'text/csv', { dateOrder: 'sideways' })],
])('answers %i "%s"', async (status, message, form) => {
  expect(await sendImport(site, form())).toMatchObject({
    status,
    body: { message: expect.stringContaining(message) },
  });
});
