// A client written for the original panel makes these calls, to the letter. It only adds its token.
import { addProject } from '../testing/test-listings';
import { setUpSite } from '../testing/test-site';

const site = setUpSite();

async function call(account, route, body?) {
  const answer = await site.call(account, route, body);
  expect([route, answer.status < 300 || answer.body]).toEqual([route, true]);
  return answer.body;
}

const item = (id, name) => ({ id, name, description: '', imageURL: '' });

/** As its form sends a property that is left at its defaults. */
const property = (fields) => ({
  agentId: site.ids.agent,
  name: 'Sea view loft',
  description: '<p>Bright.</p>',
  paymentPlanDetails: '',
  address: 'Downtown',
  ownerShip: '',
  floorNumber: '',
  ...{
    amount: 900_000,
    landArea: 700,
    roi: 0,
    preHandoverPaymentPCT: 40,
    completePCT: 0,
    viewCount: 0,
  },
  ...{ numOfBuildings: 1, numOfFloors: 1, numOfElevators: 0, numOfParking: 0 },
  ...{ numOfRooms: 1, numOfBedrooms: 0, numOfBathrooms: 0, latitude: 25.19, longitude: 55.27 },
  mainImageURL: 'https://pictures.example.com/main.jpg',
  floorPlanImageURL: '',
  layoutImageURL: '',
  ...{ addedOnDate: '2026-03-01', handoverDate: '', handoverQta: 1, saleStartDate: '' },
  ...{ approvedTime: null, developerApprovedTime: '2026-03-01T08:00:00.000Z', deletedAt: null },
  ...{ isSold: false, isActive: true, isViewed: false, spotlightId: null, isDeleted: false },
  ...{ rejectedOrBlockReason: '', deletedReason: '', developerRejectReason: '' },
  ...{ developerApprovalStatus: 'APPROVED', isDeveloperApproved: true, projectIdOfThis: null },
  area: item(1, 'Downtown Dubai'),
  propertyType: { ...item(1, 'Residential'), propertyCategory: item(1, 'Apartment') },
  offeringType: item(1, 'Initial Sale'),
  saleType: item(1, 'Sale'),
  propertyFurnishingStatus: item(1, 'Unfurnished'),
  constructionStatus: item(1, 'Planned'),
  listingStatus: item(8, 'Pending'),
  amenitiesEntities: [item(1, 'Swimming Pool')],
  propertyMedia: [
    {
      url: 'https://pictures.example.com/1.jpg',
      mediaType: item(1, 'Image'),
      type: 'image',
      isFeatured: true,
      description: '',
    },
  ],
  paymentPlans: [
    {
      name: 'Cash',
      resaleAvailablePCT: 0,
      note: '',
      paymentMilestones: [{ name: 'All', pct: 100, description: '', paymentSchedule: [] }],
    },
  ],
  locationHighlights: [
    {
      id: -1,
      label: 'School',
      latitude: 25.2,
      longitude: 55.3,
      highlightsType: item(1, 'School'),
      isExisting: false,
    },
  ],
  ...fields,
});

const add = (fields?) => call('agent', 'POST /api/property', property(fields));
const idsOf = ({ content }) => content.map(({ id }) => id).sort((a, b) => a - b);

it('adds, updates and deletes a property', async () => {
  const added = await add();
  expect(added).toMatchObject({
    propertyType: { name: 'Residential', propertyCategory: { name: 'Apartment' } },
    propertyCategory: { id: 1 },
    locationHighlights: [{ label: 'School' }],
  });
  const changes = {
    id: added.id,
    amount: 5,
    approvedTime: null,
    locationHighlights: added.locationHighlights,
  };
  expect(await call('agent', 'PUT /api/property', property(changes))).toMatchObject({
    amount: 5,
    locationHighlights: [{ label: 'School' }],
  });
  await call('agent', `DELETE /api/property/${added.id}`);
  expect((await site.call('agent', `GET /api/property/${added.id}`)).status).toBe(404);
});

it('reviews properties, and finds each by the filters of its lists', async () => {
  const projectIdOfThis = await addProject(site);
  const unit = {
    projectIdOfThis,
    propertyCategory: item(1, 'Apartment'),
    listingStatus: item(10, 'Project Pending'),
  };
  const ids = [];
  for (const fields of [{ name: 'Other' }, {}, {}, {}, unit, unit, unit])
    ids.push((await add(fields)).id);
  const [approved, pending, rejected, explained, unitApproved, unitPending, unitRejected] = ids;
  await call('admin', `PUT /api/property/status/${approved}`, { id: 1 });
  await call('admin', `PUT /api/property/status/${rejected}`, { id: 9 });
  await call('admin', `PUT /api/property/reject/${explained}`, { reason: 'Blurred' });
  await call('developer', `PUT /api/property/developer/approve/${unitApproved}`);
  await call('developer', `PUT /api/property/developer/reject/${unitRejected}`, {
    reason: 'Not ours',
  });

  const mine = `agentId==${site.ids.agent}`;
  const passed = `${mine} and developerApprovalStatus==APPROVED`;
  for (const [filter, expected] of [
    [mine, ids],
    [`${mine} and listingStatus.id==8 and name=like=*sea view*`, [pending]],
    [`${passed} and listingStatus.id==1`, [approved]],
    [`${passed} and (listingStatus.id==11 or listingStatus.id==8)`, [pending, unitApproved]],
    [`${passed} and listingStatus.id==9`, [rejected, explained]],
    [
      `${passed} and listingStatus.id!=8 and listingStatus.id!=9 and listingStatus.id!=1`,
      [unitApproved],
    ],
    [`${mine} and developerApprovalStatus==PENDING`, [unitPending]],
    [`${mine} and developerApprovalStatus==REJECTED`, [unitRejected]],
    [
      `${mine} and (listingStatus.id==1 or listingStatus.id==8 or listingStatus.id==9)`,
      ids.slice(0, 4),
    ],
    [`agencyId==${site.ids.agency} and listingStatus.id==1 and listingStatus.id!=9`, []],
  ]) {
    const page = await call('agent', `GET /api/property/search?search=${filter}&page=0&size=9`);
    expect([filter, idsOf(page)]).toEqual([filter, expected]);
  }
  expect(await call('agent', `GET /api/property/search?search=${mine}`)).toMatchObject({
    ...{ number: 0, size: 12, totalPages: 1, totalElements: 7, numberOfElements: 7 },
    ...{ first: true, last: true, empty: false },
  });
});

it('reads the reference lists', async () => {
  const named = expect.arrayContaining([
    expect.objectContaining({ id: 1, name: expect.any(String) }),
  ]);
  for (const list of ['offering-types', 'sale-types'])
    expect(await call('agent', `GET /api/property/${list}`)).toEqual(named);
  for (const list of [
    'areas',
    'amenities',
    'constructionStatus',
    'propertyFurnishingStatus',
    'locationHighlightsType',
  ])
    expect((await call('agent', `GET /api/${list}/search`)).content).toEqual(named);
  expect(
    (await call('agent', 'GET /api/property/propertyTypes/2/with-category')).propertyCategoryList,
  ).toEqual(named);
});

it('reads projects and their developers', async () => {
  const developerId = site.ids.developer2;
  const highlights = JSON.stringify([
    { id: 1, label: 'Park', latitude: 25, longitude: 55, typeId: 5 },
  ]);
  const id = await addProject(site, { name: 'Palm Court', developerId, highlights });
  for (const filter of [
    'listingStatus.id==1 and name=like=*palm c*&page=0&size=9',
    `developerId==${developerId} and listingStatus.id==1&page=0&size=12`,
  ])
    expect(idsOf(await call('agent', `GET /api/project/search?search=${filter}`))).toEqual([id]);
  expect(await call('agent', `GET /api/project/${id}`)).toMatchObject({
    name: 'Palm Court',
    developerId,
  });
  expect(await call('agent', `GET /api/locationHighlights/project/${id}`)).toMatchObject([
    { label: 'Park' },
  ]);
  expect(
    await call(
      'agent',
      `GET /api/auth/accounts/get?roleId=3&search=id==${developerId}&page=0&size=1`,
    ),
  ).toMatchObject({ content: [{ data: { companyName: 'Test developer2' } }] });
});

it('manages FAQs', async () => {
  const base = '/api/project-properties/faqs';
  const { id: itemId } = await add();
  await call('admin', `PUT /api/property/status/${itemId}`, { id: 1 });
  const { id } = await call('agent', `POST ${base}`, {
    faqType: 'PROPERTY',
    itemId,
    question: 'Pets?',
    answer: 'No.',
  });
  await call('agent', `PUT ${base}/${id}`, { question: 'Pets?', answer: 'Cats.' });
  expect((await call('agent', `GET ${base}/search?search=id==${id}`)).content).toMatchObject([
    { answer: 'Cats.', created: expect.any(String), updated: expect.any(String) },
  ]);
  const all = `GET ${base}/search?search=faqType==PROPERTY and itemId==${itemId}`;
  expect(idsOf(await call('agent', all))).toEqual([id]);
  await call('agent', `DELETE ${base}/${id}`);
  expect(idsOf(await call('agent', all))).toEqual([]);
});
