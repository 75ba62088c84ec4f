import { addClient, contactOf, succeed } from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';
import { addMember, joinFirm } from '../../testing/test-firms';
import { importRows } from '../../testing/test-imports';
import { addListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const FIRM = { name: 'Palm Homes', email: 'palm@example.com' };
const managed = async () =>
  (await site.call('admin', 'GET /api/admin/agencies')).body
    .filter(({ isManagedByMe }) => isManagedByMe)
    .map(({ name, approvesOwn }) => [name, approvesOwn]);

it('lets an admin set up a firm and manage it from the same sign-in', async () => {
  expect((await site.call('admin', 'GET /api/agency/team')).status).toBe(403);
  site.ids.palm = (await site.call('admin', 'POST /api/admin/agencies', FIRM)).body.id;
  await addMember(site, 'omar', { agency: 'palm' });

  expect(await managed()).toEqual([['Palm Homes', true]]);
  const promoted = await site.call('admin', `PATCH /api/agency/team/${site.ids.omar}`, {
    role: 'coordinator',
  });
  expect(promoted.status).toBeLessThan(300);
  expect((await site.call('admin', 'POST /api/admin/agencies', FIRM)).status).toBe(409);
});

it('shows the admin the owners and clients of that firm, and of no other', async () => {
  await joinFirm(site, 'agent');
  const seen = {};
  for (const agent of ['omar', 'agent']) {
    const { id } = await addListing(site, {}, agent);
    await site.call(agent, `PUT /api/property/${id}/private`, {
      ownerName: 'Owner',
      ownerPhone: null,
    });
    const contactId = await contactOf(site, await addClient(site, {}, agent), agent);
    seen[agent] = [
      (await site.call('admin', `GET /api/property/${id}/private`)).status === 200,
      (await site.call('admin', `GET /api/contacts/${contactId}`)).status === 200,
    ];
  }
  expect(seen).toEqual({ omar: [true, true], agent: [false, false] });
});

it("imports that firm's listings and leads into its queue", async () => {
  await importRows(site, [{ name: 'One' }], {}, 'admin');
  const leads = fileForm('Name,Phone\nImported,0501112233', 'leads.csv', 'text/csv');
  await site.call('admin', 'POST /api/imports/leads', leads);

  const holders = (table, name) =>
    site.db.selectFrom(table).select(['agentId', 'firmId']).where('name', '=', name).execute();
  const queued = [{ agentId: site.ids.palm, firmId: site.ids.palm }];
  expect(await holders('listings', 'One')).toEqual(queued);
  expect(await holders('inquiries', 'Imported')).toEqual(queued);
});

it("records the outcome of that firm's viewings, and of no other's", async () => {
  const statuses = [];
  for (const agent of ['omar', 'agent']) {
    const inquiryId = await addClient(site, {}, agent);
    const { id } = await succeed(site, agent, `POST /api/enquiries/${inquiryId}/viewings`, {
      startsAt: '2026-06-05T10:00:00Z',
    });
    const outcome = { outcome: 'undecided' };
    statuses.push((await site.call('admin', `PUT /api/viewings/${id}/outcome`, outcome)).status);
  }
  expect(statuses).toEqual([204, 404]);
});

it('has no role in the firm but manager', async () => {
  const route = `PATCH /api/agency/team/${site.ids.admin}`;
  expect((await site.call('admin', route, { role: 'agent' })).status).toBe(404);
  expect((await site.call('admin', 'GET /api/agency/team')).status).toBe(200);
});

it('manages one firm at a time, and can step down', async () => {
  const manage = async (firm, isManagedByMe) =>
    (await site.call('admin', `PATCH /api/admin/agencies/${site.ids[firm]}`, { isManagedByMe }))
      .status;
  expect([await manage('agency', false), await managed()]).toEqual([200, [['Palm Homes', true]]]);
  expect([await manage('agency', true), (await managed()).length]).toEqual([200, 1]);
  expect([await manage('agency', false), await managed()]).toEqual([200, []]);
  expect((await site.call('admin', 'GET /api/agency/team')).status).toBe(403);
});
