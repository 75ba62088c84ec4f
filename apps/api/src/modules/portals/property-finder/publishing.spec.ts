import { runDueJobs } from '../../../platform/jobs/job-worker';
import { addListing } from '../../../testing/test-listings';
import { ADVERT, runSync, setAvailability } from '../../../testing/test-portals';
import { setUpPublishing } from '../../../testing/test-publishing';
import { publishListings } from './publish-listings';

const {
  portal,
  site,
  usePublishing,
  add,
  addLive,
  set,
  placement,
  stateOf,
  spent,
  setEmail,
  edit,
  announce,
} = setUpPublishing();
const theirAdvert = (location) => ({
  id: 'THEIRS',
  reference: 'THERE',
  title: { en: 'Their title' },
  location: { id: location },
  state: { stage: 'live', type: 'live' },
});
const onPublish = (answer) => (call, usual) => call.route.endsWith('/publish') && answer(usual);

it('creates and publishes a ticked listing, and calls it out only once the portal says so', async () => {
  const { id, reference } = await add({
    name: 'Sea view 🏠',
    tower: 'Bay Tower',
    amenitiesEntities: [{ id: 6 }, { id: 34 }],
  });
  await runDueJobs(site.app);
  expect(portal.sent(/POST \/listings$/)[0].body).toEqual({
    reference,
    category: 'residential',
    type: 'apartment',
    title: { en: 'Sea view' },
    description: { en: 'Corner unit.' },
    price: { type: 'sale', amounts: { sale: 1_850_000 }, downpayment: 0 },
    size: 1200,
    furnishingType: 'furnished',
    bedrooms: '2',
    bathrooms: '2',
    amenities: ['balcony'],
    uaeEmirate: 'dubai',
    compliance: {
      type: 'rera',
      listingAdvertisementNumber: '0712345',
      issuingClientLicenseNumber: '1213',
    },
    media: { images: [{ original: { url: ADVERT.mainImageURL } }], videos: {} },
    assignedTo: { id: 77 },
    createdBy: { id: 77 },
    location: { id: 61 },
  });
  await set(id, true);
  await runSync(site);
  expect(await stateOf(id)).toBe('waiting');

  await announce('listing.published', { stage: 'live', type: 'live' });
  expect(await placement(id)).toMatchObject({ state: 'out', byApi: true, at: expect.any(String) });
  expect(spent()).toEqual([1, 1]);
});

it('updates a changed or renamed listing in place, and an unchanged one not at all', async () => {
  const id = await addLive();
  await runSync(site);
  portal.permits['0712345'].property.value = 1_700_000;
  await edit(id, { amount: 1_700_000, reference: 'RENAMED' });
  await runSync(site, { later: false });
  expect(portal.listings).toMatchObject([
    { reference: 'RENAMED', price: { amounts: { sale: 1_700_000 } }, location: { id: 50 } },
  ]);
  expect([portal.sent(/^PUT/).length, spent()]).toEqual([1, [1, 1]]);
});

it.each([
  ['is unticked', (id) => set(id, false)],
  ['is deleted', (id) => site.call('agent', `DELETE /api/property/${id}`)],
  [
    'went while publishing was off',
    async (id) => {
      await usePublishing(false);
      await site.call('agent', `DELETE /api/property/${id}`);
      await runSync(site);
      await usePublishing(true);
    },
  ],
])('unpublishes a listing that %s', async (_what, remove) => {
  await remove(await addLive());
  await runSync(site, { later: false });
  expect(portal.listings[0].state.type).toBe('unpublished');
  await runSync(site);
  expect(await site.db.selectFrom('portalPublications').selectAll().execute()).toEqual([]);
});

it('spends no credits on a listing that comes back, until it is ticked again', async () => {
  const id = await addLive();
  for (const availability of ['sold', 'available']) {
    await setAvailability(site, 'agent', id, availability);
    await runSync(site);
    await runSync(site);
  }
  expect([await stateOf(id), spent()]).toEqual(['paused', [1, 1]]);
  await set(id, true);
  await runSync(site);
  expect(spent()).toEqual([1, 2]);
});

it('publishes nothing that was ticked for the feed', async () => {
  await usePublishing(false);
  const { id } = await add();
  await usePublishing(true);
  await runSync(site);
  expect([await stateOf(id), spent()]).toEqual(['paused', [0, 0]]);
});

it.each([
  ['a create', /POST \/listings$/, 'drop'],
  ['a create', /POST \/listings$/, 'hang'],
  ['a publish', /\/publish$/, 'drop'],
  ['a publish', /\/publish$/, [502, {}]],
])(
  'makes and pays for one listing although the answer to %s is lost (%s, %j)',
  async (_what, route, answer) => {
    portal.interfere = (call, usual) => route.test(call.route) && usual() && answer;
    await add();
    await runSync(site);
    portal.interfere = null;
    await runSync(site);
    await runSync(site);
    expect(spent()).toEqual([1, 1]);
  },
  30_000,
);

it('makes one listing when several jobs run at once', async () => {
  await stateOf((await add()).id);
  await Promise.all(
    [1, 2, 3].map(() => publishListings.run(site.app, { ownerId: site.ids.agent })),
  );
  expect(spent()).toEqual([1, 1]);
});

it('asks for a tick again when a publish may or may not have arrived, and nothing comes of it', async () => {
  portal.interfere = onPublish(() => 'drop');
  const { id } = await add();
  await runSync(site);
  await runSync(site);
  expect(await stateOf(id)).toBe('waiting');
  await site.db.updateTable('portalPublications').set({ askedAt: '2020' }).execute();
  await runSync(site);
  expect([await stateOf(id), spent()]).toEqual(['paused', [1, 1]]);
});

it.each([
  ['sales@example.com', 'no agent with the email sales@example.com'],
  [null, 'no business email'],
])('holds the listing of an agent whose business email is %s', async (email, cause) => {
  await setEmail(email);
  const { id } = await add();
  await runSync(site);
  expect([(await placement(id)).problems[0].message, spent()]).toEqual([
    expect.stringContaining(cause),
    [0, 0],
  ]);
  expect(JSON.stringify(portal.calls)).not.toContain('agent@example.com');
});

it('publishes a new listing by the default, once it is approved', async () => {
  await site.call('agent', 'PUT /api/agency/portals/defaults', { portals: ['property-finder'] });
  const { id } = await addListing(site, ADVERT);
  await site.call('agent', 'PUT /api/agency/portals/defaults', { portals: [] });
  await runSync(site);
  expect(spent()).toEqual([0, 0]);
  await site.call('admin', `PUT /api/property/status/${id}`, { id: 1 });
  await runSync(site);
  expect(spent()).toEqual([1, 1]);
});

it('publishes later what a 429 turned away', async () => {
  portal.interfere = onPublish(() => [429, {}]);
  await add();
  await runSync(site);
  portal.interfere = null;
  await runSync(site);
  expect(portal.listings).toMatchObject([{ state: { type: 'pending_publishing' } }]);
});

it("gives the portal's reason for not publishing, and does not try again unasked", async () => {
  portal.interfere = onPublish(() => [422, { detail: 'Not enough credits' }]);
  const { id } = await add();
  await runSync(site);
  await runSync(site);
  expect(await placement(id)).toMatchObject({
    state: 'failed',
    problems: [{ message: 'The portal refused: Not enough credits' }],
  });

  portal.interfere = null;
  await set(id, true);
  await runSync(site);
  await announce('listing.publishFailed', {
    stage: 'draft',
    type: 'publishing_failed',
    reasons: [{ en: 'Blurred photo' }],
  });
  await runSync(site);
  expect([(await placement(id)).problems[0].message, spent()]).toEqual([
    'The portal refused: Blurred photo',
    [1, 2],
  ]);
});

it.each([
  ['place', { address: 'Mirdif, Dubai' }],
  ['permitNumber', { permitNumber: '999' }],
  ['propertyFurnishingStatus', { propertyFurnishingStatus: null }],
])(
  'names %s as the field to mend, sends the others, and goes on once it is mended',
  async (field, fields) => {
    const { id } = await add(fields);
    await add();
    await runSync(site);
    expect([(await placement(id)).problems, spent()]).toMatchObject([[{ field }], [1, 1]]);
    await edit(id, { area: null });
    await runSync(site, { later: false });
    expect(spent()).toEqual([2, 2]);
  },
);

it.each([403, 429])(
  'asks about an advert that was made by hand after a create got %i',
  async (status) => {
    portal.interfere = ({ route }) => route === 'POST /listings' && [status, {}];
    const { id } = await add({ reference: 'THERE' });
    await runSync(site);
    Object.assign(portal, { interfere: null, listings: [theirAdvert(50)] });
    await runSync(site);
    expect([await stateOf(id), portal.listings]).toEqual(['paused', [theirAdvert(50)]]);
  },
);

it("does not go out at the place of another's advert whose reference it once had", async () => {
  portal.listings = [theirAdvert(61)];
  const { id } = await add({ reference: 'THERE' });
  await runSync(site);
  await edit(id, { reference: 'OWN' });
  await runSync(site);
  expect(portal.listings).toMatchObject([theirAdvert(61), { location: { id: 50 } }]);
});

it('says that the advert which it would replace is in another community, and moves it', async () => {
  portal.listings = [theirAdvert(60)];
  const { id } = await add({ reference: 'THERE' });
  await runSync(site);
  expect((await placement(id)).changes).toContainEqual({
    label: 'Community',
    before: 'Bay Tower, Business Bay, Dubai',
    after: 'Dubai Marina',
  });
  await site.call('agent', `PUT /api/portals/listings/${id}/replacement`);
  await runDueJobs(site.app);
  expect(portal.listings).toMatchObject([{ id: 'THEIRS', location: { id: 50 } }]);
});

it('tells towers apart whose names differ by one letter', async () => {
  const tree = portal.places.find(({ id }) => id === 50).tree;
  portal.places.push({ id: 90, name: 'Cluster I', tree }, { id: 91, name: 'Cluster Y', tree });
  for (const tower of ['Cluster I', 'Cluster Y']) await addLive({ tower });
  expect(portal.listings.map(({ location }) => location.id)).toEqual([90, 91]);
});

it('takes the community itself before a tower of its name', async () => {
  const tree = portal.places.find(({ id }) => id === 60).tree.slice(0, 2);
  portal.places.unshift({ id: 90, name: 'Dubai Marina', tree });
  await addLive();
  expect(portal.listings[0].location.id).toBe(50);
});

it.each([
  ['ticked again', true, 'live'],
  ['unticked', false, 'unpublished'],
])(
  'keeps track of a paid advert that is %s before the portal lists it',
  async (_what, isOn, type) => {
    const { id } = await add();
    await runSync(site);
    portal.interfere = ({ route }) => route === 'GET /listings' && [200, { results: [] }];
    await runSync(site);
    await set(id, isOn);
    await runSync(site);
    portal.interfere = null;
    await announce('listing.published', { stage: 'live', type: 'live' });
    expect([portal.listings[0].state.type, spent()]).toEqual([type, [1, 1]]);
  },
);

it('takes every advert down when the disconnection comes during a turn', async () => {
  for (const reference of ['A', 'B']) await addLive({ reference });
  portal.interfere = async ({ route }) => {
    if (route !== 'GET /listings') return;
    portal.interfere = null;
    await site.call(
      'agent',
      'DELETE /api/agency/portals/connections/property-finder?takeDown=true',
    );
  };
  await runSync(site);
  await site.db.updateTable('portalActivities').set({ notBefore: '' }).execute();
  await runSync(site, { later: false });
  expect(portal.listings.map(({ state }) => state.type)).toEqual(['unpublished', 'unpublished']);
});
