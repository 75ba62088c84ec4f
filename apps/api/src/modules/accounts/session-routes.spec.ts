import { SignJWT, decodeJwt } from 'jose';
import { PASSWORD, setUpSite } from '../../testing/test-site';

const SECRET = 'a-secret-of-at-least-thirty-two-characters';

const site = setUpSite({ JWT_SECRET: SECRET });

const signIn = (email, password = PASSWORD) =>
  site.call(null, 'POST /api/auth/signin', { email, password });
const withCookie = (route, [{ name, value }]) =>
  site.call(null, route, undefined, { cookies: { [name]: value } });
const profileStatus = async (token) =>
  (
    await site.call(null, 'GET /api/profile', undefined, {
      headers: { authorization: `Bearer ${token}` },
    })
  ).status;

it('signs in whatever the letter case of the email, and keeps the refresh token from scripts', async () => {
  const { body, cookies } = await signIn(' Agent@Example.com ');
  expect(body.profile).toEqual({ id: site.ids.agent, role: 5, agencyId: null, developerId: null });
  expect(cookies[0]).toMatchObject({ httpOnly: true, sameSite: 'Strict', path: '/api/auth' });
  expect(JSON.stringify(await site.db.selectFrom('sessions').selectAll().execute())).not.toContain(
    cookies[0].value,
  );
});

it('gives a developer and an agency their own ids', async () => {
  expect((await signIn('developer@example.com')).body.profile.developerId).toBe(site.ids.developer);
  expect((await signIn('agency@example.com')).body.profile.agencyId).toBe(site.ids.agency);
});

it('answers a wrong password and an unknown email alike', async () => {
  const [wrong, unknown] = [
    await signIn('agent@example.com', 'wrong'),
    await signIn('nobody@example.com'),
  ];
  expect(wrong.status).toBe(401);
  expect(unknown).toMatchObject({ status: 401, body: wrong.body });
});

it('refreshes until sign-out, which ends the access token too', async () => {
  const { cookies } = await signIn('agent@example.com');
  const { body } = await withCookie('POST /api/auth/refresh', cookies);
  expect(await profileStatus(body.token)).toBe(200);

  await withCookie('POST /api/auth/signout', cookies);
  expect(await withCookie('POST /api/auth/refresh', cookies)).toMatchObject({
    status: 401,
    body: { message: 'Token refresh failed' },
  });
  expect(await profileStatus(body.token)).toBe(401);
});

it('refreshes while a long write holds the database, and extends the sign-in after it', async () => {
  const { cookies, body } = await signIn('agent@example.com');
  const own = (query) => query.where('accountId', '=', body.profile.id);
  const soon = new Date(Date.now() + 60_000).toISOString();
  await site.db.updateTable('sessions').set({ expiresAt: soon }).$call(own).execute();

  await site.db.transaction().execute(async (trx) => {
    await trx.updateTable('sessions').set({ device: 'held' }).$call(own).execute();
    expect((await withCookie('POST /api/auth/refresh', cookies)).status).toBe(200);
  });

  await site.restart();
  const sessions = await site.db.selectFrom('sessions').select('expiresAt').$call(own).execute();
  expect(sessions.filter(({ expiresAt }) => expiresAt > soon)).toHaveLength(1);
});

it('refuses an expired token and one signed with another secret', async () => {
  const sign = (secret, expiry) =>
    new SignJWT(decodeJwt(site.tokens.agent))
      .setProtectedHeader({ alg: 'HS256' })
      .setExpirationTime(expiry)
      .sign(new TextEncoder().encode(secret));
  expect(await profileStatus(await sign(SECRET, '1 minute'))).toBe(200);
  expect(await profileStatus(await sign(SECRET, '1 minute ago'))).toBe(401);
  expect(await profileStatus(await sign(`${SECRET}!`, '1 minute'))).toBe(401);
});

it('refuses a token that it accepted before, once that has expired', async () => {
  const token = site.tokens.agent;
  expect(await profileStatus(token)).toBe(200);
  const clock = jest.spyOn(Date, 'now').mockReturnValue(decodeJwt(token).exp * 1000);
  expect(await profileStatus(token).finally(() => clock.mockRestore())).toBe(401);
});

it('stops guessing after ten attempts, across a restart, and locks out nobody else', async () => {
  for (let attempt = 0; attempt < 10; attempt += 1)
    expect((await signIn('agent2@example.com', 'guess')).status).toBe(401);
  await site.restart();

  const refused = await signIn('agent2@example.com');
  expect(refused).toMatchObject({
    status: 429,
    body: { message: 'Too many sign-in attempts. Please try again in 15 min.' },
  });
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect((await signIn('admin@example.com')).status).toBe(200);
});

it('does not count successful sign-ins against an account', async () => {
  for (let attempt = 0; attempt < 12; attempt += 1)
    expect((await signIn('agency2@example.com')).status).toBe(200);
});

it('lifts the lock when an admin resets the password', async () => {
  const id = await site.addAccount('locked', 5);
  for (let attempt = 0; attempt < 10; attempt += 1) await signIn('locked@example.com', 'guess');
  expect((await signIn('locked@example.com')).status).toBe(429);
  await site.call('admin', `PUT /api/admin/accounts/${id}/password`, {
    password: 'a-new-password',
  });
  expect((await signIn('locked@example.com', 'a-new-password')).status).toBe(200);
});

it.each([
  [{ endPrevious: true }, 401],
  [{ endPrevious: true, password: 'wrong' }, 200],
  [{}, 200],
])('after a sign-in with %j, the one before it gets %d', async (fields, status) => {
  const { body, cookies } = await signIn('agent@example.com');
  await site.call(
    null,
    'POST /api/auth/signin',
    { email: 'developer@example.com', password: PASSWORD, ...fields },
    { cookies: { [cookies[0].name]: cookies[0].value } },
  );
  expect(await profileStatus(body.token)).toBe(status);
});

it.each([
  ['changed', null, 'auth/password', { currentPassword: PASSWORD, newPassword: PASSWORD }],
  ['reset', 'admin', 'admin/accounts/ID/password', { password: PASSWORD }],
  ['deactivated', 'admin', 'admin/accounts/ID/active', { isActive: false }],
])('tells a browser that its sign-in ended because of being %s', async (cause, by, path, body) => {
  const id = await site.addAccount(cause, 5);
  const { cookies } = await signIn(`${cause}@example.com`);
  await site.call(by ?? cause, `PUT /api/${path.replace('ID', id)}`, body);
  expect(await withCookie('POST /api/auth/refresh', cookies)).toMatchObject({
    status: 401,
    body: {
      message: 'Token refresh failed',
      errors: [{ message: expect.stringContaining(cause) }],
    },
  });
});
