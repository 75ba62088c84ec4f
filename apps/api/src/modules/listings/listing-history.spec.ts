import { importRows } from '../../testing/test-imports';
import {
  addListing,
  addProject,
  addPublicListing,
  LISTING,
  search,
} from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { createInvitation } from '../firms/invitation-changes';

const site = setUpSite();

const history = async (id, account = 'agent', headers = {}) =>
  (await site.call(account, `GET /api/property/${id}/history`, undefined, { headers })).body;
const changesOf = ({ changes }) =>
  changes.map(({ label, before, after }) => [label, before, after]);

it('names who edited, reviewed and sold, with each field before and after', async () => {
  const { id } = await addPublicListing(site, { amenitiesEntities: [{ id: 1 }] });
  await site.call('agent', 'PUT /api/property', {
    ...LISTING,
    id,
    amount: 1_700_000,
    numOfBedrooms: 2,
    saleType: { id: 1 },
  });
  await site.call('agent', `PUT /api/property/availability/${id}`, { availability: 'sold' });

  const events = await history(id);
  expect(events.map(({ type, cause, actor }) => [type, cause, actor.name])).toEqual([
    ['sold', 'form', 'Test agent'],
    ['edit', 'form', 'Test agent'],
    ['admin-approve', 'review', 'Test admin'],
    ['submit', 'form', 'Test agent'],
  ]);
  expect(events.map(changesOf)).toEqual([
    [['Availability', 'Available', 'Sold']],
    [
      ['Property Amount', 1_850_000, 1_700_000],
      ['Amenities', 'Swimming Pool', null],
      ['Sale Type', null, 'Sale'],
      ['Bedrooms', null, 2],
    ],
    [],
    [],
  ]);
  const [inArabic] = await history(id, 'agent', { 'accept-language': 'ar' });
  expect(changesOf(inArabic).flat().join('')).toMatch(/^[^a-z]+$/i);
});

it("records an import's update, and its undoing", async () => {
  await importRows(site, [{ name: 'Imported loft' }]);
  const [{ id, reference }] = (await search(site, 'agent', 'name=="Imported loft"')).body.content;
  const { body } = await importRows(site, [{ name: 'Imported loft', amount: 900_000 }], {
    corrections: JSON.stringify({ 2: { reference } }),
  });
  await site.call('agent', `POST /api/imports/${body.importId}/undo`);

  expect((await history(id)).map((event) => [event.cause, ...changesOf(event)])).toEqual([
    ['undo', ['Property Amount', 900_000, 990_000]],
    ['import', ['Property Amount', 990_000, 900_000]],
    ['import'],
  ]);
});

it("records on each unit what its project's edit changed, and who approved it", async () => {
  const projectId = await addProject(site);
  const { id } = await addListing(site, { projectIdOfThis: projectId });
  await site.call('developer', `PUT /api/project/${projectId}`, {
    ...LISTING,
    address: 'Creek Beach',
  });
  await site.call('admin', `PUT /api/project/approve/${projectId}`, { version: 2 });

  const [event] = await history(id);
  expect([event.cause, event.actor.name, changesOf(event)]).toEqual([
    'project',
    'Test admin',
    [['Address', 'Creek Harbour, Dubai', 'Creek Beach']],
  ]);
});

it('records a move into an agency, which does not outdate an open edit', async () => {
  const { id, version } = await addListing(site, {}, 'agent2');
  const invitation = await createInvitation(site.db, {
    agencyId: site.ids.agency,
    agentId: site.ids.agent2,
  });
  await site.call(
    'agent2',
    `PUT /api/admin/agent_agency_rs/update-status?relationshipId=${invitation}&status=ACCEPTED`,
  );

  expect((await history(id, 'agent2'))[0]).toMatchObject({
    cause: 'agency',
    actor: { name: 'Test agent2' },
  });
  expect((await site.call('agent2', `GET /api/property/${id}`)).body).toMatchObject({
    agencyId: site.ids.agency,
    version,
  });
});

it('says that a field changed where its summary stays the same', async () => {
  const description = '<p>Sea view</p>';
  const { id } = await addListing(site, { description });
  await site.call('agent', 'PUT /api/property', {
    ...LISTING,
    id,
    description: '<p><strong>Sea view</strong></p>',
  });
  expect(changesOf((await history(id))[0])).toEqual([
    ['Description', 'Sea view', 'Changed in its details'],
  ]);
});
