import { connect } from '../../platform/database/connect';
import { migrate } from '../../platform/database/open-database';
import { addMember, joinFirm } from '../../testing/test-firms';
import { LEAD } from '../../testing/test-inquiries';
import { addListing } from '../../testing/test-listings';
import { PASSWORD, setUpSite } from '../../testing/test-site';
import { createAccount } from '../accounts';

const older = {};

/** An agency from before firms could own anything. */
const site = setUpSite({}, async (settings) => {
  const db = connect(settings);
  await migrate(db, settings, '017-import-updates');
  older.id = await createAccount(db, {
    email: 'older@example.com',
    name: 'Older',
    roleId: 4,
    password: PASSWORD,
  });
  await db.destroy();
});

const get = async (account, url) => (await site.call(account, `GET ${url}`)).body;
const addLead = async (account) =>
  (await site.call(account, 'POST /api/enquiries/leads', LEAD)).body.id;
const writeNote = (account, id, note) =>
  site.call(account, `PATCH /api/enquiries/note/${id}`, { note });

beforeAll(async () => {
  site.ids.older = older.id;
  const signIn = { email: 'older@example.com', password: PASSWORD };
  site.tokens.older = (await site.call(null, 'POST /api/auth/signin', signIn)).body.token;
});

it('lets listings and leads follow their agent, and reads nothing that is written after they left', async () => {
  await joinFirm(site, 'agent', 'older');
  const [listing, lead] = [await addListing(site), await addLead('agent')];
  await writeNote('agent', lead, 'Before');
  await joinFirm(site, 'agent', 'agency');
  await writeNote('agent', lead, 'Secret');
  await site.call('agent', `POST /api/enquiries/${lead}/viewings`, {
    startsAt: '2099-06-05T10:00:00Z',
  });

  expect(await get('agent', `/api/property/${listing.id}`)).toMatchObject({
    agentId: site.ids.agent,
    agencyId: site.ids.agency,
  });
  expect((await get('older', '/api/enquiries/search')).content).toMatchObject([
    { id: lead, note: 'Before', nextViewingAt: null },
  ]);
  expect(await get('older', `/api/enquiries/${lead}/activity`)).toMatchObject({
    timeline: [{ value: 'Before' }],
    viewings: [],
  });
  expect(await get('older', '/api/enquiries/export-csv')).not.toContain('Secret');
  expect((await get('older', '/api/enquiries/search?q=secret')).totalElements).toBe(0);
  expect((await writeNote('older', lead, 'Mine')).status).toBe(403);
  expect(await get('agency', '/api/enquiries')).toEqual([]);
});

it('owns what its members have made since joining, once a manager switches', async () => {
  await addListing(site, { name: 'Brought' }, 'agent2');
  await joinFirm(site, 'agent2', 'older');
  await addListing(site, { name: 'Made here' }, 'agent2');
  await addLead('agent2');
  const idle = await addMember(site, 'idle', { agency: 'older' });
  await addLead('idle');
  await site.call('admin', `PUT /api/admin/accounts/${idle}/active`, { isActive: false });
  expect(await get('older', '/api/agency')).toMatchObject({
    ownsStock: false,
    members: [{ holds: { listings: 0, leads: 0 } }, {}],
  });

  const { body } = await site.call('older', 'PATCH /api/agency', { ownsStock: true });
  expect(body).toMatchObject({
    ownsStock: true,
    members: [{ holds: { listings: 1, leads: 1 } }, {}],
    unassigned: { leads: 1 },
  });
  await site.call('agent2', 'PUT /api/agency/leave');
  const { content } = await get(
    'agent2',
    `/api/property/search?search=agentId==${site.ids.agent2}`,
  );
  expect(content).toMatchObject([{ name: 'Brought', agencyId: null }]);
  expect((await get('older', '/api/agency')).unassigned).toEqual({ listings: 1, leads: 2 });
});
