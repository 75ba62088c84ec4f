import { importRows } from '../../testing/test-imports';
import {
  addListing,
  addProject,
  addPublicListing,
  LISTING,
  search,
} from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const edit = (listing, changes) =>
  site.call('agent', 'PUT /api/property', { ...listing, ...changes });
const read = async (path, account = 'agent') => (await site.call(account, `GET /api/${path}`)).body;

const SALE_TERMS = {
  offeringType: { id: 1 },
  preHandoverPaymentPCT: 40,
  constructionStatus: { id: 1 },
  saleStartDate: '2026-02-01',
  paymentPlanDetails: '<p>10% on booking.</p>',
  paymentPlans: [{ name: 'Cash', paymentMilestones: [{ name: 'On transfer', pct: 100 }] }],
};
const NO_TERMS = {
  offeringType: null,
  preHandoverPaymentPCT: null,
  constructionStatus: null,
  saleStartDate: null,
  paymentPlanDetails: null,
  paymentPlans: [],
};

it("shows a sale's terms on a sale alone, to the public too", async () => {
  expect(await addListing(site, SALE_TERMS)).toMatchObject(SALE_TERMS);
  const rental = await addPublicListing(site, { ...SALE_TERMS, saleType: { id: 2 } });
  expect(rental).toMatchObject(NO_TERMS);
  expect(await read(`public/properties/${rental.id}`, null)).toMatchObject(NO_TERMS);
});

it("shows a project's sale terms and ROI on its units for sale alone", async () => {
  const terms = { saleStartDate: '2026-02-01', paymentPlanDetails: '<p>10% down.</p>', roi: 7 };
  const projectIdOfThis = await addProject(site, terms);
  expect(await addListing(site, { projectIdOfThis })).toMatchObject(terms);
  expect(await addListing(site, { projectIdOfThis, saleType: { id: 2 } })).toMatchObject({
    ...NO_TERMS,
    roi: null,
  });
});

it('keeps a number that was cleared as null', async () => {
  const listing = await addListing(site, { numOfBedrooms: 2, roi: 6 });
  const cleared = { numOfBedrooms: null, roi: null };
  expect((await edit(listing, cleared)).body).toMatchObject(cleared);
});

it('gives a unit nothing that its project does not say', async () => {
  expect(await addListing(site, { projectIdOfThis: await addProject(site) })).toMatchObject({
    area: null,
    constructionStatus: null,
    propertyFurnishingStatus: null,
  });
});

it('puts a sold listing on offer again when it is offered for rent', async () => {
  const { id } = await addListing(site);
  const { body: sold } = await site.call('agent', `PUT /api/property/availability/${id}`, {
    availability: 'sold',
  });
  expect((await edit(sold, { name: 'Renamed' })).body.availability).toBe('sold');
  const { body } = await edit(sold, { version: null, saleType: { id: 2 } });
  expect(body).toMatchObject({ availability: 'available', isSold: false });
});

it('requires of an edit only the description that the listing had', async () => {
  await importRows(site, [{ name: 'Imported bare' }]);
  const [imported] = (await search(site, 'agent', 'name=="Imported bare"')).body.content;
  expect((await edit(imported, { amount: 5 })).body).toMatchObject({
    amount: 5,
    description: null,
  });
  expect((await edit(await addListing(site), { description: '' })).body.errors).toMatchObject([
    { field: 'description' },
  ]);
});

it('corrects and removes saved highlights, and keeps one that is merely left out', async () => {
  const place = (label, latitude) => ({
    label,
    latitude,
    longitude: 55,
    highlightsType: { id: 1 },
  });
  const listing = await addListing(site, {
    locationHighlights: [place('Scool', 25.1), place('Gone', 25.2), place('Kept', 25.3)],
  });
  const [wrong, gone] = listing.locationHighlights;
  const { body } = await edit(listing, {
    locationHighlights: [{ ...wrong, label: 'School' }],
    removedHighlightIds: [gone.id],
  });
  expect(body.locationHighlights.map(({ label }) => label)).toEqual(['School', 'Kept']);
});

it('makes one property of a draft that two devices send', async () => {
  const send = (fields) =>
    site.call('agent', 'POST /api/property', {
      ...LISTING,
      name: 'Drafted',
      draftId: 'one-draft',
      ...fields,
    });
  const [first, second] = await Promise.all([send(), send()]);
  expect([second.status, second.body.id]).toEqual([201, first.body.id]);

  for (const changed of [
    { amount: 2 },
    { amount: 2, draftId: 'its-fork', originDraftId: 'one-draft' },
  ])
    expect(await send(changed)).toMatchObject({
      status: 409,
      body: { errors: [{ existingId: first.body.id }] },
    });
  expect((await search(site, 'agent', 'name==Drafted')).body.totalElements).toBe(1);
});

it('takes no unit in the project of a deactivated developer', async () => {
  const developerId = await site.addAccount('gone', 3);
  const projectIdOfThis = await addProject(site, { name: 'Orphan', developerId });
  await site.call('admin', `PUT /api/admin/accounts/${developerId}/active`, { isActive: false });

  const { body } = await site.call('agent', 'POST /api/property', { ...LISTING, projectIdOfThis });
  expect(body.message).toContain('developer has been deactivated');
  expect((await read('project/search?search=name==Orphan')).content).toEqual([]);
  expect((await importRows(site, [{ projectIdOfThis }])).status).toBe(400);
});

it('counts a unit that an admin rejected as rejected, and words a conflict for people', async () => {
  const { id } = await addListing(site, { projectIdOfThis: await addProject(site) }, 'agent2');
  const early = await site.call('admin', `PUT /api/property/status/${id}`, { id: 1 });
  expect([early.status, early.body.message]).toEqual([
    409,
    expect.stringContaining('waits for its developer'),
  ]);

  await site.call('admin', `PUT /api/property/reject/${id}`, { reason: 'No permit' });
  expect(await read('property/counts', 'agent2')).toEqual({ approved: 0, pending: 0, rejected: 1 });
  const late = await site.call('developer', `PUT /api/property/developer/approve/${id}`);
  expect([late.status, late.body.message]).toEqual([
    409,
    expect.not.stringMatching(/PENDING|waits/),
  ]);
});
