import { TOTP } from 'otpauth';
import { runDueJobs } from '../../platform/jobs/job-worker';
import { joinFirm } from '../../testing/test-firms';
import { setUpMail } from '../../testing/test-mail';
import { PASSWORD, setUpSite } from '../../testing/test-site';

const mail = setUpMail();
const site = setUpSite(mail.variables);

const signIn = (name, fields = {}, options?) =>
  site.call(
    null,
    'POST /api/auth/signin',
    { email: `${name}@example.com`, password: PASSWORD, ...fields },
    options,
  );
const statusOf = async (name, route = 'GET /api/notifications') =>
  (await site.call(name, route)).status;

async function linkFor(name) {
  mail.received.length = 0;
  const answer = await site.call(null, 'POST /api/auth/forgot-password', {
    email: `${name}@Example.com`,
  });
  await runDueJobs(site.app);
  expect([answer.status, answer.body]).toEqual([204, '']);
  return mail.received.find(({ body }) => body.includes('/reset-password#'))?.token;
}

const reset = async (token, password = 'a-newer-password') =>
  (await site.call(null, 'POST /api/auth/reset-password', { token, password })).status;

async function turnOn(name) {
  const { secret } = (
    await site.call(name, 'PUT /api/auth/second-factor/secret', { password: PASSWORD })
  ).body;
  const timestamp = Date.now();
  const codeAt = (steps) =>
    new TOTP({ secret }).generate({ timestamp: timestamp + steps * 30_000 });
  const { codes } = (await site.call(name, 'PUT /api/auth/second-factor/on', { code: codeAt(0) }))
    .body;
  return { codeAt, codes };
}

describe('a forgotten password', () => {
  it('is answered alike for any address, and replaced once by the emailed link', async () => {
    expect(await linkFor('nobody')).toBeUndefined();
    const token = await linkFor('developer');
    expect([await reset(token, 'short'), await reset(token), await reset(token)]).toEqual([
      400, 204, 410,
    ]);
    expect([
      await statusOf('developer'),
      (await signIn('developer', { password: 'a-newer-password' })).status,
    ]).toEqual([401, 200]);
  });

  it('has no link that is old, or older than the password, and sends three an hour', async () => {
    const late = await linkFor('developer2');
    await site.db.updateTable('secretLinks').set({ expiresAt: '2020-01-01' }).execute();
    expect(await reset(late)).toBe(410);

    const overtaken = await linkFor('developer2');
    await site.call('developer2', 'PUT /api/auth/password', {
      currentPassword: PASSWORD,
      newPassword: 'another-password',
    });
    expect(await reset(overtaken)).toBe(410);
    expect([await linkFor('developer2'), await linkFor('developer2')]).toEqual([
      expect.any(String),
      undefined,
    ]);
  });
});

describe('a second factor', () => {
  it('is asked for after the password, and takes each code and recovery code once', async () => {
    const { codeAt, codes } = await turnOn('agent');
    const tryWith = async (code) => (await signIn('agent', { code })).status;
    expect((await signIn('agent', { password: 'a-wrong-password' })).body.code).toBe(
      'wrong-credentials',
    );
    expect((await signIn('agent')).body.code).toBe('code-required');

    const spaced = codeAt(1).replace(/^\d{3}/, '$& ');
    expect([
      await tryWith(codeAt(0)),
      await tryWith(codeAt(9)),
      await tryWith(spaced),
      await tryWith(codeAt(1)),
    ]).toEqual([401, 401, 200, 401]);
    expect([
      await tryWith(codes[0].toUpperCase()),
      await tryWith(codes[0]),
      await tryWith(codes[1]),
    ]).toEqual([200, 401, 200]);
  });

  it('outlasts an emailed reset, stops guesses from any address, and goes with an admin’s reset', async () => {
    await reset(await linkFor('agent'), PASSWORD);
    const statuses = [];
    for (let host = 1; host <= 11; host += 1)
      statuses.push(
        (await signIn('agent', { code: 'wrong' }, { remoteAddress: `192.0.2.${host}` })).status,
      );
    expect(statuses.slice(-2)).toEqual([401, 429]);

    await site.call('admin', `PUT /api/admin/accounts/${site.ids.agent}/password`, {
      password: PASSWORD,
    });
    expect((await signIn('agent')).status).toBe(200);
  });

  it('that a firm requires shuts its members out of all but the set-up', async () => {
    await joinFirm(site, 'agent2');
    await site.call('agency', 'PATCH /api/agency', { requiresSecondFactor: true });
    const stateOf = async (name) =>
      (await site.call(name, 'GET /api/profile')).body.data.profile.secondFactor;
    expect([await statusOf('agent2'), await statusOf('agency'), await statusOf('agency2')]).toEqual(
      [403, 403, 200],
    );
    expect([await stateOf('agent2'), await stateOf('agency2')]).toEqual(['required', 'off']);

    await turnOn('agent2');
    expect([await statusOf('agent2'), await stateOf('agent2')]).toEqual([200, 'on']);
  });
});

it("lists an account's sign-ins, and ends the one that is chosen", async () => {
  site.tokens.phone = (
    await signIn('agency2', {}, { headers: { 'user-agent': 'A phone' } })
  ).body.token;
  const { body: sessions } = await site.call('agency2', 'GET /api/auth/sessions');
  expect(sessions).toMatchObject([{ device: 'A phone', isCurrent: false }, { isCurrent: true }]);

  await site.call('agency2', `DELETE /api/auth/sessions/${sessions[0].id}`);
  expect([await statusOf('phone'), await statusOf('agency2')]).toEqual([401, 200]);
});
