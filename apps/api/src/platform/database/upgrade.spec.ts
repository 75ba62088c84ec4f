import { sql } from 'kysely';
import { createAccount } from '../../modules/accounts/account-store';
import { PASSWORD, setUpSite } from '../../testing/test-site';
import { connect } from './connect';
import { migrate } from '../storage/open-database';

const THEN = '2026-03-01T08:00:00.000Z';
const FILLED = ['accounts', 'projects', 'imports', 'listings', 'listingEvents', 'inquiries'];

const estate = (name, columns) => ({
  name,
  searchName: name.toLowerCase(),
  address: 'برج الإمارات, Marina',
  amount: 1_250_000.5,
  statusId: 1,
  amenityIds: '[1]',
  highlights: '[]',
  version: 1,
  createdAt: THEN,
  updatedAt: THEN,
  ...columns,
});

const readAll = (db) =>
  Promise.all(
    FILLED.map(async (table) => [
      table,
      (await sql`select * from ${sql.table(table)} order by id`.execute(db)).rows,
    ]),
  ).then(Object.fromEntries);

let before;
let after;

/** Rows as the server wrote them when 013 was its last migration. */
async function fillOldDatabase(settings) {
  const db = connect(settings);
  await migrate(db, settings, '013-public-search');
  const add = async (table, row) =>
    (await db.insertInto(table).values(row).returning('id').executeTakeFirst()).id;
  const account = (name, roleId) =>
    createAccount(db, { email: `${name}@example.com`, name, roleId, password: PASSWORD });

  const agentId = await account('veteran', 5);
  const developerId = await account('builder', 3);
  const projectId = await add(
    'projects',
    estate('Quay', { developerId, revision: '{"searchName":"new quay"}' }),
  );
  const importId = await add('imports', {
    agentId,
    fileName: 'old.csv',
    fileKey: 'old',
    importedAt: THEN,
    created: 1,
    unchanged: 0,
    skipped: 0,
    removed: 0,
  });
  const listing = (name, columns) =>
    add(
      'listings',
      estate(name, {
        agentId,
        developerApprovalStatus: 'APPROVED',
        approvedTime: THEN,
        description: '<p><strong>Bright</strong></p>',
        isActive: 1,
        isSold: 0,
        viewCount: 7,
        media: '[]',
        paymentPlans: '[]',
        ...columns,
      }),
    );
  const propertyId = await listing('Live', { projectId, areaId: 1, requestKey: 'old-key' });
  await listing('Sold', { isSold: 1, saleTypeId: 1 });
  await listing('Let', { isSold: 1, saleTypeId: 2 });
  await listing('Off', { isActive: 0, statusId: 8, importId, importRow: 2 });
  await add('listingEvents', { listingId: propertyId, type: 'admin-approve', createdAt: THEN });

  for (const [status, note] of [
    ['IN_PROGRESS', 'اتصل بعد الخامسة'],
    ['NEW', null],
  ])
    await add('inquiries', {
      agentId,
      propertyId,
      status,
      note,
      createdAt: THEN,
      name: 'Sam',
      email: 'Sam@example.com',
      phone: '+971 50 123 4567',
      message: 'Hello',
      propertyName: 'Live',
      searchName: 'sam',
      searchProperty: 'live',
      searchPhone: '00971501234567 0501234567',
      searchText: 'sam\nsam@example.com\nhello',
    });

  before = await readAll(db);
  await db.destroy();
}

const site = setUpSite({}, fillOldDatabase);
const get = async (path) => (await site.call('veteran', `GET /api/${path}`)).body;

beforeAll(async () => {
  after = await readAll(site.db);
  const credentials = { email: 'veteran@example.com', password: PASSWORD };
  site.tokens.veteran = (await site.call(null, 'POST /api/auth/signin', credentials)).body.token;
});

it('keeps every row and every value', () => {
  // The test site has added its own accounts since.
  after.accounts.length = before.accounts.length;
  // Neither was in a firm, which `memberships` now says.
  for (const account of before.accounts) delete account.agencyId;
  // The unit's area was a default, since its project has none.
  before.listings[0].areaId = null;
  // A lead is now found by its listing's reference too.
  for (const inquiry of before.inquiries) inquiry.searchProperty += '\nap1-1001';
  expect(after).toMatchObject(before);
  expect(after.projects).toMatchObject([{ revisionSearchName: 'new quay' }]);
});

it('gives old listings a reference and an availability, and keeps the live one public', async () => {
  const { content } = await get('property/search');
  expect(content.map(({ name, availability }) => `${name} ${availability}`).sort()).toEqual([
    'Let rented',
    'Live available',
    'Off withdrawn',
    'Sold sold',
  ]);
  expect(new Set(content.map(({ reference }) => reference)).size).toBe(4);
  expect((await site.call(null, 'GET /api/public/properties')).body.content).toMatchObject([
    { name: 'Live' },
  ]);
  expect((await get('imports')).content).toMatchObject([{ created: 1, updated: 0, undoable: 1 }]);
});

it("moves an old note into its inquiry's timeline, without inventing a date", async () => {
  const [noted, bare] = before.inquiries;
  expect(await get(`enquiries/${noted.id}`)).toMatchObject({ note: noted.note, source: 'website' });
  expect(await get(`enquiries/${noted.id}/activity`)).toMatchObject({
    timeline: [{ kind: 'note', value: noted.note, createdAt: null }],
    sameContact: { items: [{ id: bare.id }] },
  });
  expect((await get(`enquiries/${bare.id}/activity`)).timeline).toEqual([]);
});

it('takes new work beside the old', async () => {
  const listing = { name: 'New', amount: 1, address: 'JVC', description: '<p>New</p>' };
  const note = `PATCH /api/enquiries/note/${before.inquiries[0].id}`;
  expect((await site.call('veteran', 'POST /api/property', listing)).status).toBe(201);
  expect((await site.call('veteran', note, { note: 'Called' })).body.note).toBe('Called');
});

it('answers the repeat of a request from before the upgrade with its listing', async () => {
  const listing = { name: 'Live', amount: 1, address: 'JVC', description: '<p>Live</p>' };
  const headers = { 'idempotency-key': 'old-key' };
  const { body } = await site.call('veteran', 'POST /api/property', listing, { headers });
  expect(body.id).toBe(before.listings[0].id);
});
