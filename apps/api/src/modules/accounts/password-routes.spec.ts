import { EVERY_ROLE, PASSWORD, setUpSite } from '../../testing/test-site';

const site = setUpSite();

const signIn = (account, password) =>
  site.call(null, 'POST /api/auth/signin', { email: `${account}@example.com`, password });
const change = (account, currentPassword, newPassword) =>
  site.call(account, 'PUT /api/auth/password', { currentPassword, newPassword });

it.each(EVERY_ROLE)(
  '%s changes their password, which ends their other sign-ins alone',
  async (account) => {
    site.tokens.elsewhere = (await signIn(account, PASSWORD)).body.token;
    await change(account, PASSWORD, 'a-brand-new-password');

    const profiles = await Promise.all(
      [account, 'elsewhere', 'agent2'].map((caller) => site.call(caller, 'GET /api/profile')),
    );
    expect(profiles.map(({ status }) => status)).toEqual([200, 401, 200]);
    expect([
      (await signIn(account, PASSWORD)).status,
      (await signIn(account, 'a-brand-new-password')).status,
    ]).toEqual([401, 200]);
  },
);

it('names a wrong current password, and a new one that is too short', async () => {
  expect((await change('agent2', 'wrong', 'a-brand-new-password')).body.errors).toMatchObject([
    { field: 'currentPassword' },
  ]);
  expect((await change('agent2', PASSWORD, 'short')).body.errors).toMatchObject([
    { field: 'newPassword' },
  ]);
});
