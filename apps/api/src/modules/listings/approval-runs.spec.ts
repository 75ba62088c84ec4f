import { runDueJobs } from '../../platform/jobs/job-worker';
import {
  addListing,
  addProjectListing,
  addPublicListing,
  search,
} from '../../testing/test-listings';
import { addMember } from '../../testing/test-firms';
import { setUpSite } from '../../testing/test-site';
import { importRows } from '../../testing/test-imports';
import { changeSettingsOf } from '../firms';

const site = setUpSite();

const start = (filter, reviewer = 'admin', on = site) =>
  on.call(reviewer, 'POST /api/property/approve-all', { search: filter });
const feedOf = async (agent) => (await site.call(agent, 'GET /api/notifications')).body;
const read = async (id) => (await site.call('admin', `GET /api/property/${id}`)).body;
const among = (listings) => `id=in=(${listings.map(({ id }) => id)})`;

async function finish({ body }, reviewer = 'admin', on = site) {
  await runDueJobs(on.app);
  return (await on.call(reviewer, `GET /api/property/approve-all/${body.id}`)).body;
}

it('approves a whole import, and tells its agent once', async () => {
  const other = await addListing(site, {}, 'agent2');
  const rows = Array.from({ length: 120 }, (_, index) => ({ name: `Loft ${index}` }));
  const { importId } = (await importRows(site, rows)).body;
  const { body: sources } = await site.call(
    'admin',
    'GET /api/property/queue-sources?search=listingStatus.id==8',
  );
  expect(sources).toMatchObject({
    agents: [
      { id: site.ids.agent, name: 'Test agent', count: 120 },
      { id: site.ids.agent2, count: 1 },
    ],
    imports: [{ id: importId, agentId: site.ids.agent, count: 120 }],
  });

  const started = await start(`importId==${importId}`);
  expect(started).toMatchObject({
    status: 202,
    body: { total: 120, approved: 0, isFinished: false },
  });
  expect(await finish(started)).toMatchObject({ approved: 120, passedOver: 0, isFinished: true });
  expect((await search(site, 'agent2', 'isPublic==1')).body.totalElements).toBe(120);
  expect((await read(other.id)).isPublic).toBe(false);
  expect(await feedOf('agent')).toMatchObject({
    unread: 1,
    latest: [{ title: 'An admin approved 120 of your properties' }],
  });
});

it('approves pending edits too, and passes over the rest with reasons', async () => {
  const [edited, done] = [await addPublicListing(site), await addPublicListing(site)];
  await site.call('agent', 'PUT /api/property', { ...edited, amount: 5, keepLive: true });
  const [unit, changed, gone] = [
    await addProjectListing(site),
    await addListing(site),
    await addListing(site),
  ];

  const started = await start(among([edited, done, unit, changed, gone]));
  await site.call('agent', 'PUT /api/property', { ...changed, name: 'Unseen' });
  await site.call('agent', `DELETE /api/property/${gone.id}`);
  const run = await finish(started);

  expect(run).toMatchObject({ total: 5, approved: 1, passedOver: 4 });
  expect(run.reasons.map(({ id, message }) => [id, message])).toEqual([
    [done.id, expect.stringContaining('is Public')],
    [unit.id, expect.stringContaining('waits for its developer')],
    [changed.id, expect.stringContaining('has changed')],
    [gone.id, 'It has been deleted.'],
  ]);
  expect([(await read(edited.id)).amount, (await read(changed.id)).isPublic]).toEqual([5, false]);
});

it("keeps a developer to their own projects' units", async () => {
  const unit = await addProjectListing(site);
  const filter = among([unit, await addPublicListing(site)]);
  expect((await start(filter, 'developer2')).body.total).toBe(0);
  expect(await finish(await start(filter, 'developer'), 'developer')).toMatchObject({
    total: 1,
    approved: 1,
  });
  expect((await read(unit.id)).listingStatus.id).toBe(11);
});

it.each([undefined, ' ', 'colour==red'])('refuses the search %j', async (filter) => {
  expect((await start(filter)).status).toBe(400);
});

it('keeps an unread lead in the feed, however many decisions follow it', async () => {
  const { id } = await addPublicListing(site, {}, 'agent2');
  const lead = {
    propertyId: id,
    name: 'Layla',
    email: 'layla@example.com',
    phone: '+971501234567',
    message: 'Hello',
  };
  expect((await site.call(null, 'POST /api/enquiries', lead)).status).toBe(201);
  for (let count = 0; count < 30; count++) await addPublicListing(site, {}, 'agent2');
  expect((await feedOf('agent2')).latest.filter(({ kind }) => kind === 'inquiry')).toHaveLength(1);
});

const approveSeveral = async (reviewer, listings) =>
  (await site.call(reviewer, 'PUT /api/property/approve-several', { listings })).body;

it('approves a selection, tells its agent once, and says why it left one', async () => {
  const [a, b, taken] = [await addListing(site), await addListing(site), await addListing(site)];
  await site.call('admin', `PUT /api/property/reject/${taken.id}`, { reason: 'No' });
  const { unread } = await feedOf('agent');

  expect(await approveSeveral('admin', [a, taken, b])).toEqual({
    refused: [{ id: taken.id, message: expect.stringContaining('It is now Admin Rejected') }],
  });
  expect([(await read(a.id)).isPublic, (await read(b.id)).isPublic]).toEqual([true, true]);
  const feed = await feedOf('agent');
  expect([feed.unread, feed.latest[0].title]).toEqual([
    unread + 1,
    'An admin approved 2 of your properties',
  ]);
});

it('lets a developer approve only their own units in a selection', async () => {
  const [unit, other] = [await addProjectListing(site), await addListing(site)];
  expect((await approveSeveral('developer2', [unit])).refused).toHaveLength(1);
  expect((await approveSeveral('developer', [unit, other])).refused).toMatchObject([
    { id: other.id },
  ]);
  expect((await read(unit.id)).listingStatus.id).toBe(11);
});

describe('where a permit is required', () => {
  const strict = setUpSite({ REQUIRE_PERMIT: 'true' });

  it('approves one of two that share a permit, and none without one', async () => {
    for (const permitNumber of ['A1', 'A1', null]) await addListing(strict, { permitNumber });
    const run = await finish(await start('listingStatus.id==8', 'admin', strict), 'admin', strict);
    expect([run.approved, ...run.reasons.map(({ message }) => message)]).toEqual([
      1,
      expect.stringContaining('used by another'),
      expect.stringContaining('without an advertising permit'),
    ]);
  });
});

it('can be stopped', async () => {
  const listing = await addListing(site);
  const started = await start(among([listing]));
  await site.call('admin', `DELETE /api/property/approve-all/${started.body.id}`);
  expect(await finish(started)).toMatchObject({
    isFinished: true,
    approved: 0,
    reasons: [{ message: 'The approval was stopped.' }],
  });
  expect((await read(listing.id)).listingStatus.id).toBe(8);
});

it('approves nothing more for a manager who has stepped down', async () => {
  const id = await addMember(site, 'boss', { role: 'manager' });
  await changeSettingsOf(site.db, site.ids.agency, { approvesOwn: true });
  const [first, second] = [await addListing(site, {}, 'boss'), await addListing(site, {}, 'boss')];
  expect(await finish(await start(among([first]), 'boss'))).toMatchObject({ approved: 1 });
  const started = await start(among([second]), 'boss');
  await site.call('agency', `PATCH /api/agency/team/${id}`, { role: 'agent' });
  expect(await finish(started)).toMatchObject({ approved: 0, passedOver: 1 });
});
