import { addInquiry, addLead, INQUIRY } from '../../testing/test-inquiries';
import { addListing, addProjectListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const read = async (path, account = 'agent') =>
  (await site.call(account, `GET /api/enquiries/${path}`)).body;
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const book = (id, startsAt) =>
  site.call('agent', `POST /api/enquiries/${id}/viewings`, { startsAt });
const setStatus = (id, status) => site.call('agent', `PATCH /api/enquiries/${id}`, { status });
const correct = (id, fields) => site.call('agent', `PUT /api/enquiries/${id}/details`, fields);

const followUp = (id, followUpAt) =>
  site.call('agent', `PATCH /api/enquiries/follow-up/${id}`, { followUpAt });

it.each(['RESOLVED', 'CLOSED'])(
  "puts a %s lead's viewing and follow-up on Today",
  async (status) => {
    const id = await addLead(site);
    await setStatus(id, status);
    const viewing = (await book(id, inHours(48))).body;
    await followUp(id, inHours(-1));
    expect([
      (await read('search?next=follow-up')).totalElements,
      (await read('search?next=viewing')).totalElements,
      (await read('viewings')).total,
    ]).toEqual([1, 1, 1]);
    await site.call('agent', `POST /api/viewings/${viewing.id}/cancel`);
    await followUp(id, null);
  },
);

it.each([
  ['RESOLVED', -1, false],
  ['RESOLVED', 72, true],
  ['CLOSED', 72, false],
])('on %s, a follow-up in %d hours is kept: %s', async (status, hours, isKept) => {
  const id = await addLead(site);
  await followUp(id, inHours(hours));
  expect((await setStatus(id, status)).body.followUpAt !== null).toBe(isKept);
});

it.each([
  ['to come', 100, { outcome: null, feedback: null }, 'Stuck in traffic'],
  ['in the past', -101, { outcome: 'no-show', feedback: 'Stuck in traffic' }, null],
])('moving a viewing to a time %s', async (_when, hours, expected, replaced) => {
  const id = await addLead(site);
  const viewing = (await book(id, inHours(-100))).body;
  const route = `PUT /api/viewings/${viewing.id}`;
  await site.call('agent', `${route}/outcome`, {
    outcome: 'no-show',
    feedback: 'Stuck in traffic',
  });
  await site.call('agent', route, { startsAt: inHours(hours) });
  const period = new URLSearchParams({ from: inHours(hours - 1), until: inHours(hours + 1) });
  expect((await site.call('agent', `GET /api/viewings?${period}`)).body).toMatchObject([expected]);
  expect((await read(`${id}/activity`)).timeline[0]).toMatchObject({
    kind: 'viewing-moved',
    replaced,
  });
  await site.call('agent', `POST /api/viewings/${viewing.id}/cancel`);
});

it("puts a coming viewing before the morning's", async () => {
  // A zone in which it is now about noon.
  const offset = new Date().getUTCHours() - 12;
  const zone = new URLSearchParams({ timeZone: `Etc/GMT${offset < 0 ? '' : '+'}${offset}` });
  const id = await addLead(site);
  const coming = inHours(2);
  for (const startsAt of [...[-5, -4, -3, -2].map(inHours), coming]) await book(id, startsAt);

  const { total, items } = await read(`viewings?${zone}`);
  expect([total, items[0].startsAt]).toEqual([5, coming]);
  expect((await read(`search?next=viewing&${zone}`)).content[0].nextViewingAt).toBe(coming);
  expect((await read(`${id}/activity`)).viewings[0].startsAt).toBe(coming);
});

describe('correcting a lead', () => {
  it('changes what is stored and searched, and keeps what it replaced', async () => {
    const id = await addLead(site, { name: 'Jhon' });
    const listing = await addProjectListing(site, { name: 'Quay studio' });
    const details = { name: 'John Reed', phone: '447400123456', propertyId: listing.id };
    await correct(id, details);
    await correct(id, details);

    expect(await read(id)).toMatchObject({
      name: 'John Reed',
      phone: '+44 7400 123456',
      propertyName: 'Quay studio',
    });
    for (const [q, found] of Object.entries({ reed: 1, 7400123: 1, jhon: 0 }))
      expect((await read(`search?q=${q}`)).totalElements).toBe(found);
    expect((await read(`${id}/activity`)).timeline).toMatchObject([
      { kind: 'corrected', replaced: 'Jhon\n+971 56 000 0000', authorName: 'Test agent' },
    ]);

    await correct(id, { ...details, propertyId: null });
    expect(await read(id, 'developer')).toMatchObject({ message: 'Inquiry not found' });
  });

  it("changes only what is sent, so a colleague's correction stays", async () => {
    const id = await addLead(site);
    const patch = (fields) => site.call('agent', `PATCH /api/enquiries/${id}/details`, fields);
    await patch({ phone: '050 111 2222' });
    expect((await patch({ name: 'Sam' })).body).toMatchObject({
      name: 'Sam',
      phone: '+971 50 111 2222',
    });
    expect((await patch({ phone: null })).body.errors).toMatchObject([{ field: 'phone' }]);
  });

  it("keeps a deleted listing's name", async () => {
    const { id: propertyId, name } = await addListing(site);
    const id = await addLead(site, { propertyId });
    await site.call('agent', `DELETE /api/property/${propertyId}`);
    expect((await correct(id, INQUIRY)).body).toMatchObject({ propertyName: name });
  });

  it("refuses another agent's listing, and a lead left without a contact", async () => {
    const id = await addLead(site);
    const { id: propertyId } = await addPublicListing(site, {}, 'agent2');
    const refusal = async (fields) => (await correct(id, fields)).body.errors[0].field;
    expect(await refusal({ ...INQUIRY, propertyId })).toBe('propertyId');
    expect(await refusal({ name: 'Nobody' })).toBe('phone');
    expect((await read(id)).name).toBe('Test Caller');
  });
});

it("gives the listing's present price and reference, to those who may see the listing", async () => {
  const { id: propertyId } = await addListing(site, { reference: 'MR-7' });
  const id = await addLead(site, { propertyId });
  await site.db.updateTable('inquiries').set({ agencyId: site.ids.agency }).execute();
  expect((await read(`${id}/activity`)).listing).toMatchObject({
    id: propertyId,
    amount: 1_850_000,
    reference: 'MR-7',
    isPublic: false,
    isOwn: true,
  });
  expect((await read(`${id}/activity`, 'agency')).listing).toBeNull();
});

it.each([
  ['sold', 1],
  ['rented', 2],
])('takes no inquiry about a %s listing', async (availability, saleType) => {
  const listing = await addPublicListing(site, { availability, saleType: { id: saleType } });
  await expect(addInquiry(site, { propertyId: listing.id })).rejects.toMatchObject({
    statusCode: 409,
    message: 'This property is no longer on offer, so it takes no inquiries.',
  });
});

it("shows a project's developer their own inquiry, and lets them change nothing of it", async () => {
  const unit = await addProjectListing(site);
  await site.db.updateTable('listings').set({ statusId: 1 }).where('id', '=', unit.id).execute();
  const id = await addInquiry(site, { propertyId: unit.id });
  const ofUnit = (await book(id, inHours(30))).body;
  const { body: other } = await site.call('agent', `POST /api/enquiries/${id}/viewings`, {
    startsAt: inHours(25),
    listingId: (await addPublicListing(site)).id,
  });

  const { viewings, timeline } = await read(`${id}/activity`, 'developer');
  expect([viewings, timeline]).toMatchObject([[{ id: ofUnit.id }], [{ kind: 'status' }]]);
  expect((await read('viewings', 'developer')).items).toMatchObject([{ id: ofUnit.id }]);
  expect((await read('search', 'developer')).content[0].nextViewingAt).toBe(ofUnit.startsAt);
  const statuses = [];
  for (const [route, body] of [
    [`GET /api/viewings/${other.id}/calendar`],
    [`POST /api/viewings/${other.id}/cancel`],
    [`PUT /api/viewings/${ofUnit.id}`, { startsAt: inHours(5) }],
    [`PATCH /api/enquiries/${id}`, { status: 'CLOSED' }],
    [`PATCH /api/enquiries/follow-up/${id}`, { followUpAt: inHours(5) }],
    [`POST /api/enquiries/${id}/contacts`, { kind: 'called' }],
  ])
    statuses.push((await site.call('developer', route, body)).status);
  expect(statuses).toEqual([404, 403, 403, 403, 403, 403]);
});
