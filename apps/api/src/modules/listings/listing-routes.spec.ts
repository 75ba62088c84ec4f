import { addListing, addPublicListing, LISTING } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const plan = (...percentages) => ({
  name: 'Plan',
  paymentMilestones: percentages.map((pct) => ({ name: 'Step', pct })),
});

describe('adding a property', () => {
  it('stores every field, and loses nothing to a restart', async () => {
    const fields = {
      landArea: 1240.5,
      numOfBedrooms: 0,
      latitude: 25.0805,
      longitude: 55.1403,
      handoverDate: '2027-06-05',
      floorNumber: 'G',
      mainImageURL: '/api/media/a.jpg',
      area: { id: 5 },
      propertyType: { id: 1 },
      propertyCategory: { id: 8 },
      amenitiesEntities: [{ id: 2 }, { id: 1 }],
      propertyMedia: [
        { url: 'https://example.com/tour.mp4', mediaType: { id: 2 }, isFeatured: true },
      ],
      paymentPlans: [plan(33.33, 33.33, 33.34)],
    };
    const { id } = await addListing(site, fields);
    await site.restart();

    const { body } = await site.call('agent', `GET /api/property/${id}`);
    expect(body).toMatchObject({ ...LISTING, ...fields, numOfBathrooms: null, isActive: true });
    expect(body).toMatchObject({
      area: { name: 'Marina' },
      propertyType: { propertyCategory: { name: 'Office' } },
      propertyMedia: [{ type: 'video' }],
    });
  });

  it('ignores the fields that the server owns', async () => {
    const listing = await addListing(site, {
      agentId: site.ids.agent2,
      listingStatus: { id: 1 },
      viewCount: 900,
      approvedTime: '2026-01-01',
    });
    expect(listing).toMatchObject({
      agentId: site.ids.agent,
      listingStatus: { id: 8 },
      developerApprovalStatus: 'APPROVED',
      viewCount: 0,
      approvedTime: null,
    });
  });

  it('keeps the day of a timestamp as it was written', async () => {
    expect(
      (await addListing(site, { handoverDate: '2027-06-05T00:00:00+04:00' })).handoverDate,
    ).toBe('2027-06-05');
  });

  it('makes one property of a request that is sent twice', async () => {
    const send = () =>
      site.call('agent', 'POST /api/property', LISTING, { headers: { 'idempotency-key': 'once' } });
    const [first, second] = await Promise.all([send(), send()]);
    expect(first.status).toBe(201);
    expect(second.body.id).toBe(first.body.id);
  });

  it('keeps formatting in a description, and nothing that can run', async () => {
    const description =
      '<p onclick="x()">Sea <strong>view</strong><script>x()</script><img src=x onerror=x()><a href="javascript:x()">more</a></p>';
    const listing = await addListing(site, { description, paymentPlanDetails: description });
    expect(listing.description).toBe(
      '<p>Sea <strong>view</strong><a rel="noopener noreferrer nofollow" target="_blank">more</a></p>',
    );
    expect(listing.paymentPlanDetails).toBe(listing.description);
  });

  it.each([
    ['name', { name: '  ' }],
    ['name', { name: 'a\0b' }],
    ['amount', { amount: -1 }],
    ['amount', { amount: 'a lot' }],
    ['description', { description: '<p></p>' }],
    ['description', { description: '<script>x()</script>' }],
    ['numOfRooms', { numOfRooms: 1.5 }],
    ['latitude', { latitude: 25 }],
    ['handoverDate', { handoverDate: '2027-02-30' }],
    ['area.id', { area: { id: 99_999 } }],
    ['propertyCategory.id', { propertyType: { id: 1 }, propertyCategory: { id: 2 } }],
    ['mainImageURL', { mainImageURL: 'javascript:alert(1)' }],
    ['paymentPlans.0.paymentMilestones', { paymentPlans: [plan(40, 50)] }],
  ])('names %s when it refuses %j', async (field, fields) => {
    const { status, body } = await site.call('agent', 'POST /api/property', {
      ...LISTING,
      ...fields,
    });
    expect({ status, fields: body.errors.map((error) => error.field) }).toEqual({
      status: 400,
      fields: [field],
    });
  });
});

describe('editing a property', () => {
  it('takes a public property off the public site', async () => {
    const listing = await addPublicListing(site);
    const { body } = await site.call('agent', 'PUT /api/property', { ...listing, name: 'Renamed' });
    expect(body).toMatchObject({ name: 'Renamed', listingStatus: { id: 8 }, approvedTime: null });
    expect((await site.call(null, `GET /api/property/${listing.id}`)).status).toBe(404);
  });

  it('refuses a stale version, and accepts a request without one', async () => {
    const listing = await addListing(site);
    await site.call('agent', 'PUT /api/property', { ...listing, name: 'First' });
    expect(
      (await site.call('agent', 'PUT /api/property', { ...listing, name: 'Second' })).status,
    ).toBe(409);
    expect(
      (await site.call('agent', 'PUT /api/property', { ...listing, version: undefined })).status,
    ).toBe(200);
  });

  it('lets one of two simultaneous edits through', async () => {
    const listing = await addListing(site);
    const answers = await Promise.all(
      ['A', 'B'].map((name) => site.call('agent', 'PUT /api/property', { ...listing, name })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('needs an id', async () => {
    expect((await site.call('agent', 'PUT /api/property', LISTING)).body.errors).toEqual([
      { field: 'id', message: 'Property ID is required for update' },
    ]);
  });
});

describe('a public property', () => {
  it('is shown to anyone, without what is private to its agent', async () => {
    const { body } = await site.call(
      null,
      `GET /api/property/${(await addPublicListing(site)).id}`,
    );
    expect(body.name).toBe(LISTING.name);
    for (const field of [
      'rejectedOrBlockReason',
      'developerRejectReason',
      'requestKey',
      'searchName',
    ])
      expect(body).not.toHaveProperty(field);
  });

  it('is changed and deleted by its own agent alone', async () => {
    const listing = await addPublicListing(site);
    expect((await site.call('agent2', 'PUT /api/property', listing)).status).toBe(403);
    expect((await site.call('agent2', `DELETE /api/property/${listing.id}`)).status).toBe(403);

    const asJson = { headers: { 'content-type': 'application/json' } };
    expect(
      (await site.call('agent', `DELETE /api/property/${listing.id}`, undefined, asJson)).status,
    ).toBe(204);
    expect((await site.call('agent', `GET /api/property/${listing.id}`)).status).toBe(404);
  });
});
