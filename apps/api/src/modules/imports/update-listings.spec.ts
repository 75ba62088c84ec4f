import { writeCsv } from '@agent-panel/validation/import';
import { fileForm } from '../../testing/test-files';
import { sendImport } from '../../testing/test-imports';
import { addListing, addProject, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const NEW = { name: 'New loft', amount: '5', landArea: '700', address: 'JVC' };

async function send(rows, fields = {}) {
  const names = Object.keys(rows[0]);
  const file = writeCsv([names, ...rows.map((row) => names.map((name) => row[name] ?? ''))]);
  const mapping = JSON.stringify(Object.fromEntries(names.map((name) => [name, name])));
  return (await sendImport(site, fileForm(file, 'prices.csv', 'text/csv', { mapping, ...fields })))
    .body;
}
const read = async ({ id }, agent = 'agent') =>
  (await site.call(agent, `GET /api/property/${id}`)).body;
const undo = async ({ importId }) =>
  (await site.call('agent', `POST /api/imports/${importId}/undo`)).body;
const lastImport = async () => (await site.call('agent', 'GET /api/imports')).body.content[0];

beforeEach(async () => {
  await site.db.deleteFrom('listings').execute();
  await site.db.deleteFrom('imports').execute();
});

it('changes only what the file changes, and leaves unchanged rows public', async () => {
  const rich = {
    description: '<p><strong>Corner</strong> unit</p>',
    permitNumber: '0042',
    numOfElevators: 3,
    amenitiesEntities: [{ id: 1 }],
    propertyMedia: [{ url: 'https://example.com/a.jpg', isFeatured: true }],
  };
  const cut = await addPublicListing(site, { ...rich, reference: 'A-1' });
  const same = await addPublicListing(site, { ...rich, reference: 'A-2', permitNumber: '0043' });
  const sold = await addPublicListing(site, { reference: 'A-3' });
  const others = await addListing(site, { reference: 'A-1' }, 'agent2');
  const before = await read(same);
  const rows = [
    { reference: 'a-1', amount: '1.7M', description: 'Corner unit', availability: '' },
    { reference: 'A-2', amount: 'AED 1,850,000', description: 'Corner unit' },
    { reference: 'A-3', amount: '1850000', description: 'Corner unit.', availability: 'Sold' },
  ];

  expect(await send(rows, { dryRun: 'true' })).toMatchObject({ updated: 2, unchanged: 1 });
  expect((await read(cut)).amount).toBe(1_850_000);
  expect(await send(rows)).toMatchObject({ created: 0, updated: 2, unchanged: 1 });

  expect(await read(cut)).toMatchObject({
    ...rich,
    reference: 'A-1',
    amount: 1_700_000,
    listingStatus: { id: 8 },
  });
  expect(await read(same)).toEqual(before);
  expect(await read(sold)).toMatchObject({ isSold: true, listingStatus: { id: 1 } });
  expect((await read(others, 'agent2')).amount).toBe(1_850_000);
  expect(await send(rows)).toMatchObject({ updated: 0, unchanged: 3 });
  expect(await lastImport()).toMatchObject({ created: 0, updated: 2, unchanged: 1, undoable: 0 });
});

it('adds a row with an unknown or blank reference once, and undoes both its rows and its updates', async () => {
  const old = await addListing(site, { reference: 'B-1' });
  const rows = ['B-1', 'B-2', 'B-3', ''].map((reference) => ({ reference, ...NEW }));
  expect(await send(rows)).toMatchObject({ created: 3, updated: 1 });
  expect(await send(rows)).toMatchObject({ created: 0, updated: 0, unchanged: 4 });

  const { id } = await lastImport();
  expect((await site.call('agent', `POST /api/imports/${id}/undo`)).body.message).toBe(
    '3 properties removed. 1 property put back as before the import.',
  );
  expect((await read(old)).name).toBe(old.name);
});

it('knows a listing that was imported by reference in a file without references', async () => {
  await send([{ reference: 'C-1', permitNumber: '77', ...NEW }]);
  expect(await send([NEW])).toMatchObject({ created: 0, unchanged: 1 });
  expect(await send([{ ...NEW, permitNumber: '78' }])).toMatchObject({ created: 1 });
});

it('sends a changed unit back to its developer, and moves none between projects', async () => {
  const [home, other] = [await addProject(site), await addProject(site, { name: 'Other' })];
  const unit = await addListing(site, { reference: 'D-1', projectIdOfThis: home });
  await site.call('developer', `PUT /api/property/developer/approve/${unit.id}`);

  expect((await send([{ reference: 'D-1', projectIdOfThis: String(other) }])).errors).toMatchObject(
    [{ column: 'projectIdOfThis' }],
  );
  await send([{ reference: 'D-1', amount: '9', address: 'Elsewhere', projectIdOfThis: '' }]);
  expect(await read(unit)).toMatchObject({
    amount: 9,
    address: 'Creek Harbour, Dubai',
    projectIdOfThis: home,
    developerApprovalStatus: 'PENDING',
  });
});

it("gives the preview the caller's own listings alone", async () => {
  await addListing(site, { reference: 'E-1' });
  await addListing(site, { reference: 'E-2' }, 'agent2');
  expect((await site.call('agent', 'GET /api/imports/listings')).body).toMatchObject([
    { reference: 'E-1', description: 'Corner unit.' },
  ]);
});

it('puts an updated listing back on the site when undone, unless it was touched since', async () => {
  const [cut, sold, touched] = [
    await addPublicListing(site, { reference: 'F-1' }),
    await addPublicListing(site, { reference: 'F-2' }),
    await addPublicListing(site, { reference: 'F-3' }),
  ];
  const receipt = await send([
    { reference: 'F-1', amount: '1M', availability: '' },
    { reference: 'F-2', amount: '1850000', availability: 'sold' },
    { reference: 'F-3', amount: '1M' },
  ]);
  await site.call('admin', `PUT /api/property/status/${touched.id}`, { id: 1 });
  expect(await lastImport()).toMatchObject({ updated: 3, revertible: 2 });

  expect(await undo(receipt)).toMatchObject({ removed: 0, reverted: 2 });
  for (const before of [cut, sold]) {
    const after = await read(before);
    expect(after).toEqual({ ...before, version: after.version, updatedAt: after.updatedAt });
  }
  expect((await read(touched)).amount).toBe(1_000_000);
  expect(await undo(receipt)).toMatchObject({ reverted: 0 });
});

it('undoes imports one after another, newest first', async () => {
  const added = await send([{ reference: 'G-1', ...NEW }]);
  const first = await send([{ reference: 'G-1', amount: '1M' }]);
  const second = await send([{ reference: 'G-1', amount: '2M' }]);
  expect(await undo(first)).toMatchObject({ reverted: 0 });
  expect(await undo(second)).toMatchObject({ reverted: 1 });
  expect(await undo(first)).toMatchObject({ reverted: 1 });
  expect(await undo(added)).toMatchObject({ removed: 1 });
});
