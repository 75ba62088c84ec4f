import {
  addListing,
  addProjectListing,
  addPublicListing,
  LISTING,
  search,
} from '../../testing/test-listings';
import { importRows } from '../../testing/test-imports';
import { setUpSite } from '../../testing/test-site';
import { followProject } from './follow-owners';
import { reviseListings } from './revise-listings';

const site = setUpSite();

const edit = async (listing, fields, on = site) =>
  (
    await on.call('agent', 'PUT /api/property', {
      ...listing,
      version: null,
      keepLive: true,
      ...fields,
    })
  ).body;
const approve = (id, on = site) => on.call('admin', `PUT /api/property/status/${id}`, { id: 1 });
const reject = (id, more) =>
  site.call('admin', `PUT /api/property/reject/${id}`, { reason: 'Too low', ...more });
const read = async (account, id, rest = '') =>
  (await site.call(account, `GET /api/property/${id}${rest}`)).body;
const changesOf = ({ changes }) =>
  changes.map(({ field, before, after }) => [field, before, after]);
const lastNotice = async () => (await site.call('agent', 'GET /api/notifications')).body.latest[0];

it('shows the public the approved version until an admin approves the edit', async () => {
  const listing = await addPublicListing(site);
  const { id } = listing;
  const sent = await edit(listing, { amount: 1_700_000, name: 'Repriced' });
  expect(sent).toMatchObject({ amount: LISTING.amount, isPublic: true, listingStatus: { id: 1 } });
  expect(changesOf(sent.pendingEdit)).toEqual([
    ['name', LISTING.name, 'Repriced'],
    ['amount', LISTING.amount, 1_700_000],
  ]);
  for (const outsider of [null, 'agent2'])
    expect(JSON.stringify(await read(outsider, id, '?withPendingEdit=true'))).not.toMatch(
      /Repriced|pendingEdit/,
    );
  expect((await read('agent', id, '?withPendingEdit=true')).amount).toBe(1_700_000);
  const queue = await search(site, 'admin', 'pendingEdit.listingStatus.id==8');
  expect(queue.body.content.map((each) => each.id)).toEqual([id]);

  expect((await approve(id)).body).toMatchObject({
    pendingEdit: null,
    approvedTime: listing.approvedTime,
  });
  expect(await read(null, id)).toMatchObject({ amount: 1_700_000, name: 'Repriced' });
  expect((await search(site, 'agent2', 'keywords=like=*repriced*')).body.totalElements).toBe(1);
  expect((await lastNotice()).title).toBe(`An admin approved your changes to ${LISTING.name}`);
  expect(
    (await read('agent', id, '/history'))
      .slice(0, 2)
      .map((event) => [event.type, event.pendingEdit, event.changes.length]),
  ).toEqual([
    ['admin-approve', 'reviewed', 2],
    ['edit', 'sent', 2],
  ]);
});

it('leaves the listing as it is on a rejection, and keeps the reason for the next review', async () => {
  const listing = await addPublicListing(site);
  await edit(listing, { amount: 5 });
  expect((await reject(listing.id)).body.pendingEdit).toMatchObject({
    listingStatus: { id: 9 },
    reason: 'Too low',
  });
  expect((await read(null, listing.id)).amount).toBe(LISTING.amount);
  expect((await approve(listing.id)).status).toBe(409);
  expect(await lastNotice()).toMatchObject({
    detail: 'Too low',
    link: expect.stringContaining(`edit=${listing.id}`),
  });

  expect((await edit(listing, { amount: 6 })).pendingEdit).toMatchObject({
    listingStatus: { id: 8 },
    reason: 'Too low',
  });
});

it('lets an admin take a listing down whatever waits beside it', async () => {
  const listing = await addPublicListing(site);
  await edit(listing, { amount: 5 });
  expect((await reject(listing.id, { wholeListing: true })).body).toMatchObject({
    isPublic: false,
    listingStatus: { id: 9 },
    pendingEdit: { listingStatus: { id: 9 } },
  });
  expect((await approve(listing.id)).status).toBe(409);
  expect(await edit(listing, { amount: 7 })).toMatchObject({
    amount: 7,
    listingStatus: { id: 8 },
    pendingEdit: null,
  });
});

it('withdraws an edit on request, or when it is changed back', async () => {
  const listing = await addPublicListing(site);
  expect(await edit(listing, {})).toMatchObject({ version: listing.version, pendingEdit: null });
  await edit(listing, { amount: 5 });
  expect((await edit(listing, {})).pendingEdit).toBeNull();

  const { version } = await edit(listing, { amount: 5 });
  await site.call('agent', `DELETE /api/property/${listing.id}/pending-edit`);
  expect(await read('agent', listing.id)).toMatchObject({
    amount: LISTING.amount,
    isPublic: true,
    pendingEdit: null,
  });
  expect((await read('agent', listing.id, '/history'))[0].pendingEdit).toBe('withdrawn');
  expect(
    (await site.call('admin', `PUT /api/property/status/${listing.id}`, { id: 1, version })).status,
  ).toBe(409);
});

it('replaces the listing without keepLive, or when it is not approved', async () => {
  const listing = await addPublicListing(site);
  await edit(listing, { amount: 5 });
  const replaced = { amount: 6, isPublic: false, listingStatus: { id: 8 }, pendingEdit: null };
  expect(await edit(listing, { amount: 6, keepLive: undefined })).toMatchObject(replaced);
  expect(await edit(await addListing(site), { amount: 6 })).toMatchObject(replaced);
});

it('changes availability at once, but not where it follows from the edit', async () => {
  const listing = await addPublicListing(site, { saleType: { id: 1 } });
  const sold = await edit(listing, { availability: 'sold' });
  expect(sold).toMatchObject({ availability: 'sold', pendingEdit: null });
  expect((await edit(sold, { saleType: { id: 2 } })).availability).toBe('sold');
  expect((await approve(listing.id)).body).toMatchObject({
    availability: 'available',
    saleType: { id: 2 },
  });
});

it.each(['rented', 'withdrawn'])(
  'does not offer again a sold home that is sent as a %s rental',
  async (availability) => {
    const sold = await edit(await addPublicListing(site, { saleType: { id: 1 } }), {
      availability: 'sold',
    });
    const fields = { saleType: { id: 2 }, availability, isSold: undefined, isActive: undefined };
    expect((await edit(sold, fields)).availability).toBe(availability);
    await site.call('agent', 'PUT /api/property/prices', {
      listings: [{ id: sold.id, amount: 5 }],
      keepLive: true,
    });
    expect((await approve(sold.id)).body).toMatchObject({
      availability,
      amount: 5,
    });
  },
);

it("sends a unit's edit to its developer first", async () => {
  const { id } = await addProjectListing(site);
  const asDeveloper = (action, body) =>
    site.call('developer', `PUT /api/property/developer/${action}/${id}`, body);
  await asDeveloper('approve');
  const { body: listing } = await approve(id);

  await edit(listing, { amount: 5 });
  expect((await approve(id)).status).toBe(409);
  expect((await asDeveloper('reject', { reason: 'No' })).body).toMatchObject({
    isPublic: true,
    developerApprovalStatus: 'APPROVED',
    pendingEdit: { developerApprovalStatus: 'REJECTED', reason: 'No' },
  });
  await edit(listing, { amount: 6 });
  await asDeveloper('approve');
  expect((await read(null, id)).amount).toBe(LISTING.amount);
  await approve(id);
  expect((await read(null, id)).amount).toBe(6);
});

it("keeps a project's new values when a unit's earlier edit is approved", async () => {
  const { id, projectIdOfThis } = await addProjectListing(site);
  const asDeveloper = () => site.call('developer', `PUT /api/property/developer/approve/${id}`);
  await asDeveloper();
  await edit((await approve(id)).body, { amount: 5 });

  const before = await site.db
    .selectFrom('projects')
    .selectAll()
    .where('id', '=', projectIdOfThis)
    .executeTakeFirstOrThrow();
  const after = { ...before, address: 'New Quay', numOfFloors: 40 };
  await site.db
    .transaction()
    .execute((trx) => followProject(trx, { before, after, adminId: site.ids.admin }));
  await asDeveloper();
  expect((await approve(id)).body).toMatchObject({
    amount: 5,
    address: 'New Quay',
    numOfFloors: 40,
  });
});

it('does not approve a new reference that another listing has taken meanwhile', async () => {
  const listing = await addPublicListing(site);
  await edit(listing, { reference: 'WANTED' });
  await addListing(site, { reference: 'wanted' });
  expect(await approve(listing.id)).toMatchObject({
    status: 409,
    body: { code: 'already-exists' },
  });
});

it('tells a reviewer what edits have changed since the last decision, and its reason', async () => {
  const listing = await addListing(site);
  await edit(listing, { amount: 4 });
  expect(await read('admin', listing.id, '/changes')).toEqual({ changes: [], earlierReason: null });
  await reject(listing.id);
  await edit(listing, { amount: 5, name: 'For a moment' });
  await edit(listing, { amount: 6 });
  const since = await read('admin', listing.id, '/changes');
  expect([changesOf(since), since.earlierReason]).toEqual([[['amount', 4, 6]], 'Too low']);
});

it('lets an import add to the changes, and an undo take that back', async () => {
  const listing = await addPublicListing(site);
  await edit(listing, { name: 'Renamed' });
  const [row] = await site.db
    .selectFrom('listings')
    .selectAll()
    .where('id', '=', listing.id)
    .execute();
  const { importId } = (await importRows(site, [{}])).body;
  const author = { actorId: site.ids.agent, cause: 'import', importId };
  const revisions = [{ id: row.id, version: row.version, change: { amount: 5 } }];
  await site.db
    .transaction()
    .execute((trx) =>
      reviseListings(trx, revisions, author, () => new Error('Stale'), { keepLive: true }),
    );
  const fields = async () =>
    (await read('agent', row.id)).pendingEdit.changes.map(({ field }) => field);
  expect(await fields()).toEqual(['name', 'amount']);
  await site.call('agent', `POST /api/imports/${importId}/undo`);
  expect(await fields()).toEqual(['name']);
});

describe('where a permit is required', () => {
  const strict = setUpSite({ REQUIRE_PERMIT: 'true' });

  it("judges the edit's permit, so an expired one can be renewed", async () => {
    await addPublicListing(strict, { permitNumber: 'TAKEN' });
    const listing = await addPublicListing(strict, { permitNumber: 'OLD' });
    await strict.db
      .updateTable('listings')
      .set({ permitExpiry: '2020-01-01' })
      .where('id', '=', listing.id)
      .execute();

    const renewal = { permitExpiry: '2099-01-01' };
    expect(
      (await edit(listing, { ...renewal, permitNumber: 'TAKEN' }, strict)).pendingEdit
        .permitProblem,
    ).toBe('shared');
    expect((await approve(listing.id, strict)).body.code).toBe('permit-required');
    await edit(listing, { ...renewal, permitNumber: 'NEW' }, strict);
    expect((await approve(listing.id, strict)).body).toMatchObject({
      isPublic: true,
      permitNumber: 'NEW',
    });
  });
});
