import { addListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const invite = (email, agency = 'agency') =>
  site.call(agency, 'POST /api/agency/invitations', { email });
const list = async (path, agency = 'agency') =>
  (await site.call(agency, `GET /api/agency/${path}`)).body.content;

it('moves an invited agent into the team when they accept', async () => {
  await addPublicListing(site);
  await addListing(site);
  const { body } = await invite(' Agent@Example.com ');
  expect(await list('invitations')).toMatchObject([{ name: 'Test agent' }]);
  expect(await list('invitations', 'agency2')).toEqual([]);
  expect((await invite('agent@example.com')).body.message).toMatch(/already been invited/);

  await site.call(
    'agent',
    `PUT /api/admin/agent_agency_rs/update-status?relationshipId=${body.id}&status=ACCEPTED`,
  );
  expect(await list('invitations')).toEqual([]);
  expect(await list('team')).toMatchObject([
    { name: 'Test agent', publicListings: 1, joinDate: expect.any(String) },
  ]);
  expect(await list('team', 'agency2')).toEqual([]);
  expect((await invite('agent@example.com')).body.message).toMatch(/already in your team/);
});

it('gives one answer for no account, another role and a deactivated agent', async () => {
  await site.call('admin', `PUT /api/admin/accounts/${site.ids.agent2}/active`, {
    isActive: false,
  });
  for (const name of ['nobody', 'admin', 'agent2'])
    expect((await invite(`${name}@example.com`)).body.message).toMatch(/^No agent signs in/);
});

it('takes 60 tries an hour from one agency', async () => {
  for (let tries = 0; tries < 60; tries += 1)
    expect((await invite('nobody@example.com', 'agency2')).status).toBe(400);
  expect((await invite('agent@example.com', 'agency2')).status).toBe(429);
});
