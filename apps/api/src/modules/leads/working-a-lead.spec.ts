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

it.each(['RESOLVED', 'CLOSED'])('leaves a %s lead off Today until it reopens', async (status) => {
  const id = await addLead(site);
  const onToday = async () => [
    (await read('search?next=follow-up')).totalElements,
    (await read('search?next=viewing')).totalElements,
    (await read('viewings')).total,
  ];
  await book(id, inHours(48));
  await setStatus(id, status);
  await site.call('agent', `PATCH /api/enquiries/follow-up/${id}`, { followUpAt: inHours(-1) });
  expect(await onToday()).toEqual([0, 0, 0]);

  await setStatus(id, 'IN_PROGRESS');
  expect(await onToday()).toEqual([1, 1, 1]);
  await setStatus(id, status);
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
