import { addPublicListing, search } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { createInvitation } from './invitation-changes';

const site = setUpSite();
const PATH = '/api/admin/agent_agency_rs';
const invite = (agency, agent = 'agent') =>
  createInvitation(site.db, { agencyId: site.ids[agency], agentId: site.ids[agent] });
const answer = (id, status, agent = 'agent') =>
  site.call(agent, `PUT ${PATH}/update-status?relationshipId=${id}&status=${status}`);
const list = async (query, agent = 'agent') =>
  (await site.call(agent, `GET ${PATH}/agent/requests?${new URLSearchParams(query)}`)).body;
const listed = async (agency) =>
  (await search(site, 'agent', `agencyId==${site.ids[agency]}`)).body.totalElements;

it('moves the agent, and the listings that they brought, to the agency accepted last', async () => {
  await addPublicListing(site);
  const { body } = await answer(await invite('agency'), 'ACCEPTED');
  expect(body).toMatchObject({
    message: 'Request accepted successfully',
    joinDate: expect.any(String),
  });
  await addPublicListing(site);
  expect(await listed('agency')).toBe(2);

  await answer(await invite('agency2'), 'ACCEPTED');
  expect([await listed('agency'), await listed('agency2')]).toEqual([1, 1]);
  expect((await list({ status: 'ACCEPTED' })).content).toMatchObject([
    { leftDate: null },
    { leftDate: expect.any(String) },
  ]);
  expect((await site.call('agent', 'GET /api/profile')).body.data.profile.agency.name).toBe(
    'Test agency2',
  );
});

it('takes one answer, even of two sent together', async () => {
  const id = await invite('agency', 'agent2');
  await expect(invite('agency', 'agent2')).rejects.toThrow('already been invited');
  expect((await answer(id, 'PENDING', 'agent2')).status).toBe(400);
  const answers = await Promise.all([
    answer(id, 'REJECTED', 'agent2'),
    answer(id, 'REJECTED', 'agent2'),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await answer(id, 'ACCEPTED', 'agent2')).status).toBe(409);
  expect((await site.call('agent2', 'GET /api/profile')).body.data.profile.agency).toBeNull();
});

it('searches by name or address, and pages', async () => {
  await site.addAccount('agent3', 5);
  await site.call('agency', 'PUT /api/profile', { address: 'Café Tower' });
  await invite('agency', 'agent3');
  await invite('agency2', 'agent3');
  expect((await list({ search: 'cafe' }, 'agent3')).content).toMatchObject([
    { agency: { name: 'Test agency' } },
  ]);
  expect(await list({ size: 1, page: 1 }, 'agent3')).toMatchObject({
    totalPages: 2,
    numberOfElements: 1,
  });
  expect((await list({ status: 'REJECTED' }, 'agent3')).content).toEqual([]);
});

it("keeps a deactivated agency's invitation pending until the agency is back", async () => {
  const agencyId = await site.addAccount('closed', 4);
  const setActive = (isActive) =>
    site.call('admin', `PUT /api/admin/accounts/${agencyId}/active`, { isActive });
  const id = await invite('closed', 'agent2');

  await setActive(false);
  expect(await answer(id, 'ACCEPTED', 'agent2')).toMatchObject({
    status: 409,
    body: { message: 'This agency has been deactivated, so you cannot join it.' },
  });
  expect((await site.call('agent2', 'GET /api/profile')).body.data.profile.agency).toBeNull();

  await setActive(true);
  expect((await answer(id, 'ACCEPTED', 'agent2')).status).toBe(200);
});
