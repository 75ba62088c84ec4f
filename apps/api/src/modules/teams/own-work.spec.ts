import { connect } from '../../platform/database/connect';
import { migrate } from '../../platform/storage/open-database';
import { joinFirm } from '../../testing/test-firms';
import { LEAD } from '../../testing/test-inquiries';
import { addListing } from '../../testing/test-listings';
import { PASSWORD, setUpSite } from '../../testing/test-site';
import { createAccount } from '../accounts';

const older = {};

/** An agency from before firms could own anything, whose member has a lead. */
const site = setUpSite({}, async (settings) => {
  const db = connect(settings);
  await migrate(db, settings, '017-import-updates');
  const add = (name, roleId) =>
    createAccount(db, { email: `${name}@example.com`, name, roleId, password: PASSWORD });
  older.id = await add('older', 4);
  for (const name of ['stays', 'goes']) {
    const agentId = await add(name, 5);
    await db
      .updateTable('accounts')
      .set({ agencyId: older.id })
      .where('id', '=', agentId)
      .execute();
    await db
      .insertInto('inquiries')
      .values({
        ...{
          agentId,
          agencyId: older.id,
          name: `Of ${name}`,
          phone: '+971 50 111 0001',
          email: '',
        },
        ...{
          propertyName: '',
          message: '',
          searchName: '',
          searchProperty: '',
          searchPhone: '',
          searchText: '',
        },
        ...{ status: 'NEW', source: 'call', createdAt: '2026-03-01T08:00:00.000Z' },
      })
      .execute();
  }
  await db.destroy();
});

const get = async (account, url) => (await site.call(account, `GET ${url}`)).body;
const namesFor = async (account) =>
  (await get(account, '/api/enquiries')).map(({ name }) => name).sort();

beforeAll(async () => {
  for (const name of ['older', 'stays', 'goes']) {
    const { body } = await site.call(null, 'POST /api/auth/signin', {
      email: `${name}@example.com`,
      password: PASSWORD,
    });
    [site.ids[name], site.tokens[name]] = [body.profile.id, body.token];
  }
});

it("leaves members what they had as their own, and makes what follows the firm's", async () => {
  await site.call('goes', 'POST /api/enquiries/leads', { ...LEAD, name: 'Afterwards' });
  expect(await namesFor('older')).toEqual(['Afterwards', 'Of goes', 'Of stays']);
  await site.call('goes', 'PUT /api/agency/leave');
  expect([await namesFor('goes'), await namesFor('older')]).toEqual([
    ['Of goes'],
    ['Afterwards', 'Of stays'],
  ]);
});

it('lets a member give their own to the firm, with its clients, which it then keeps', async () => {
  await site.addAccount('bringer', 5);
  await addListing(site, { name: 'Brought' }, 'bringer');
  await joinFirm(site, 'bringer', 'older');
  const given = [];
  for (const name of ['bringer', 'stays']) {
    given.push((await site.call(name, 'PUT /api/agency/own-work/give')).body);
    expect(await get(name, '/api/agency/own-work')).toEqual({ listings: 0, leads: 0 });
    await site.call(name, 'PUT /api/agency/leave');
  }
  expect(given).toEqual([
    { listings: 1, leads: 0 },
    { listings: 0, leads: 1 },
  ]);
  expect((await get('older', '/api/agency')).unassigned).toEqual({ listings: 1, leads: 2 });
  expect([await namesFor('stays'), (await get('stays', '/api/contacts')).content]).toEqual([
    [],
    [],
  ]);
  expect((await get('older', '/api/contacts?q=stays')).content).toMatchObject([
    { name: 'Of stays' },
  ]);
});
