import { addListing, addProject, LISTING } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const SCHOOL = { id: 1, label: 'School', latitude: 25.2, longitude: 55.3, typeId: 1 };
const place = (label, id) => ({
  id,
  label,
  latitude: 25.21,
  longitude: 55.31,
  highlightsType: { id: 5 },
});

describe('projects', () => {
  it('shows an agent only those that are approved', async () => {
    await addProject(site, { name: 'Harbour One' });
    const hidden = await addProject(site, { name: 'Harbour Two', statusId: 8 });
    const names = async (account) =>
      (
        await site.call(account, 'GET /api/project/search?search=name=like=*harbour*')
      ).body.content.map(({ name }) => name);

    expect(await names('agent')).toEqual(['Harbour One']);
    expect(await names('developer')).toEqual(['Harbour One', 'Harbour Two']);
    expect(await site.call('agent', `GET /api/project/${hidden}`)).toMatchObject({
      status: 404,
      body: { message: 'Project not found' },
    });
  });

  it('sanitises their HTML, in the project and in what a property inherits', async () => {
    const html = '<p>Fine</p><img src=x onerror=x()><script>x()</script>';
    const id = await addProject(site, { description: html, paymentPlanDetails: html });
    expect((await site.call('agent', `GET /api/project/${id}`)).body).toMatchObject({
      description: '<p>Fine</p>',
      paymentPlanDetails: '<p>Fine</p>',
    });
    expect((await addListing(site, { projectIdOfThis: id })).paymentPlanDetails).toBe(
      '<p>Fine</p>',
    );
  });

  it("gives a developer's business details, and no other account's", async () => {
    const lookUp = (roleId, id) =>
      site.call(
        'agent',
        `GET /api/auth/accounts/get?roleId=${roleId}&search=id==${id}&page=0&size=1`,
      );
    const { body } = await lookUp(3, site.ids.developer);
    expect(body.content[0].data.companyName).toBe('Test developer');
    expect(JSON.stringify(body)).not.toContain('developer@example.com');
    expect((await lookUp(3, site.ids.admin)).body.content).toEqual([]);
    expect((await lookUp(1, site.ids.admin)).status).toBe(400);
  });
});

describe('a property in a project', () => {
  it("takes the project's values whatever is sent, when added and when edited", async () => {
    const projectIdOfThis = await addProject(site, {
      numOfFloors: 42,
      roi: 6.5,
      areaId: 10,
      amenityIds: '[2]',
      handoverDate: '2028-03-30',
    });
    const sent = {
      numOfFloors: 1,
      roi: 99,
      area: { id: 2 },
      amenitiesEntities: [{ id: 1 }],
      handoverDate: '2026-01-01',
      address: 'Elsewhere',
      numOfBedrooms: 3,
    };
    const expected = {
      numOfFloors: 42,
      roi: 6.5,
      area: { id: 10 },
      amenitiesEntities: [{ id: 2 }],
      handoverDate: '2028-03-30',
      address: 'Creek Harbour, Dubai',
      numOfBedrooms: 3,
    };

    const listing = await addListing(site, { ...sent, projectIdOfThis });
    expect(listing).toMatchObject(expected);
    const { body } = await site.call('agent', 'PUT /api/property', {
      ...listing,
      ...sent,
      projectIdOfThis: null,
    });
    expect(body).toMatchObject({
      ...expected,
      projectIdOfThis,
      developerApprovalStatus: 'PENDING',
    });
  });

  it('is an apartment for sale where the project says nothing', async () => {
    expect(await addListing(site, { projectIdOfThis: await addProject(site) })).toMatchObject({
      saleType: { name: 'Sale' },
      propertyType: { name: 'Residential' },
      propertyCategory: { name: 'Apartment' },
    });
  });

  it('is refused by a project that is not approved, or does not exist', async () => {
    for (const projectIdOfThis of [await addProject(site, { statusId: 8 }), 99_999]) {
      expect(
        (await site.call('agent', 'POST /api/property', { ...LISTING, projectIdOfThis })).body
          .errors,
      ).toMatchObject([{ field: 'projectIdOfThis' }]);
    }
  });

  it('keeps inherited highlights as they are, corrects its own, and adds new ones', async () => {
    const projectIdOfThis = await addProject(site, { highlights: JSON.stringify([SCHOOL]) });
    const { body: inherited } = await site.call(
      'agent',
      `GET /api/locationHighlights/project/${projectIdOfThis}`,
    );
    const listing = await addListing(site, {
      projectIdOfThis,
      locationHighlights: [...inherited, place('Park', -1)],
    });

    const renamed = listing.locationHighlights.map((highlight) => ({
      ...highlight,
      label: 'Renamed',
    }));
    const { body } = await site.call('agent', 'PUT /api/property', {
      ...listing,
      locationHighlights: [...renamed, place('Garden', -1)],
    });
    expect(
      body.locationHighlights.map(({ label, isFromProject }) => [label, isFromProject]),
    ).toEqual([
      ['School', true],
      ['Renamed', false],
      ['Garden', false],
    ]);
  });
});
