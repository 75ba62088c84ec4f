import { PASSWORD, setUpSite } from '../../testing/test-site';

const site = setUpSite();

const signIn = (name, password = PASSWORD) =>
  site.call(null, 'POST /api/auth/signin', { email: `${name}@example.com`, password });
const change = (name, action, body) =>
  site.call('admin', `PUT /api/admin/accounts/${site.ids[name]}/${action}`, body);
const profileStatus = async (name) => (await site.call(name, 'GET /api/profile')).status;
const refresh = ({ cookies: [{ name, value }] }) =>
  site.call(null, 'POST /api/auth/refresh', undefined, { cookies: { [name]: value } });

it('creates an account once, which can sign in and be found', async () => {
  const account = { email: 'Jose@Example.com', name: 'José', roleId: 3, password: PASSWORD };
  const create = (fields) =>
    site.call('admin', 'POST /api/admin/accounts', { ...account, ...fields });
  expect((await create({ password: 'short' })).status).toBe(400);
  expect((await create()).status).toBe(201);
  expect((await create()).status).toBe(409);
  expect((await signIn('jose')).body.profile.role).toBe(3);

  const find = async (query) => (await site.call('admin', `GET /api/admin/accounts?${query}`)).body;
  expect((await find('search=JOS%C3%89&roleId=3')).content).toMatchObject([{ name: 'José' }]);
  expect((await find('search=jose&roleId=5')).content).toEqual([]);
  expect(JSON.stringify(await find(''))).not.toContain('argon2');
});

it("stops a deactivated account's token, cookie and password, until it is reactivated", async () => {
  const session = await signIn('agent');
  await change('agent', 'active', { isActive: false });
  expect(await profileStatus('agent')).toBe(401);
  expect((await refresh(session)).status).toBe(401);
  expect((await signIn('agent')).body.message).toMatch(/deactivated/);
  expect((await signIn('agent', 'a-wrong-password')).body.message).not.toMatch(/deactivated/);

  await change('agent', 'active', { isActive: true });
  expect(await profileStatus('agent')).toBe(401);
  expect((await signIn('agent')).status).toBe(200);
});

it('refuses a sign-in that outlived the deactivation', async () => {
  const session = await signIn('agency');
  await site.db
    .updateTable('accounts')
    .set({ isActive: 0 })
    .where('id', '=', site.ids.agency)
    .execute();
  expect([await profileStatus('agency'), (await refresh(session)).status]).toEqual([401, 401]);
});

it('resets a password, which ends the sign-ins of that account alone', async () => {
  await change('agent2', 'password', { password: 'another-password' });
  expect([await profileStatus('agent2'), await profileStatus('developer')]).toEqual([401, 200]);
  expect((await signIn('agent2')).status).toBe(401);
  expect((await signIn('agent2', 'another-password')).status).toBe(200);
});

it("refuses an admin's own account, and one that does not exist", async () => {
  expect((await change('admin', 'active', { isActive: false })).status).toBe(409);
  expect((await change('admin', 'password', { password: PASSWORD })).status).toBe(409);
  const missing = await site.call('admin', 'PUT /api/admin/accounts/9999/active', {
    isActive: true,
  });
  expect(missing.status).toBe(404);
});
