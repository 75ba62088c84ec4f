import { addListing, addProjectListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const approve = (id, more) =>
  site.call('admin', `PUT /api/property/status/${id}`, { id: 1, ...more });
const reject = (id, reason = 'Blurred photos') =>
  site.call('admin', `PUT /api/property/reject/${id}`, { reason });
const asDeveloper = (action, id, body) =>
  site.call('developer', `PUT /api/property/developer/${action}/${id}`, body);
const stateOf = ({ body }) => [body.listingStatus.id, body.developerApprovalStatus];

it('makes a project property public only after its developer and then an admin approve', async () => {
  const listing = await addProjectListing(site);
  expect(stateOf({ body: listing })).toEqual([10, 'PENDING']);
  expect(await approve(listing.id)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('Project Pending') },
  });

  expect(stateOf(await asDeveloper('approve', listing.id))).toEqual([11, 'APPROVED']);
  const published = await approve(listing.id);
  expect(stateOf(published)).toEqual([1, 'APPROVED']);

  const edited = await site.call('agent', 'PUT /api/property', published.body);
  expect(stateOf(edited)).toEqual([8, 'PENDING']);
  expect(edited.body).toMatchObject({ isDeveloperApproved: false, developerApprovedTime: null });
});

it('leaves the status alone when a developer rejects, and shows the agent why', async () => {
  const { id } = await addProjectListing(site);
  expect(stateOf(await asDeveloper('reject', id, { reason: 'Sold' }))).toEqual([10, 'REJECTED']);
  expect((await site.call('agent', `GET /api/property/${id}`)).body.developerRejectReason).toBe(
    'Sold',
  );
});

it("keeps an admin's reason through the first edit only", async () => {
  const { body: rejected } = await reject((await addListing(site)).id);
  const { body: edited } = await site.call('agent', 'PUT /api/property', rejected);
  expect(edited).toMatchObject({
    listingStatus: { id: 8 },
    rejectedOrBlockReason: 'Blurred photos',
  });
  expect(
    (await site.call('agent', 'PUT /api/property', edited)).body.rejectedOrBlockReason,
  ).toBeNull();
});

it('needs a reason on the reject routes', async () => {
  const { id } = await addProjectListing(site);
  const answers = [await reject(id, ' '), await asDeveloper('reject', id, {})];
  expect(answers.map(({ body }) => body.errors[0].field)).toEqual(['reason', 'reason']);
});

it('applies an approval only to the version that the admin saw', async () => {
  const listing = await addListing(site);
  await site.call('agent', 'PUT /api/property', { ...listing, amount: 1 });
  expect((await approve(listing.id, { version: listing.version })).status).toBe(409);
});

it('refuses to set a status that only the lifecycle sets', async () => {
  const { id } = await addListing(site);
  expect(await approve(id, { id: 11 })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('Pending') },
  });
});
