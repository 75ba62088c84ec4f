// What a released site gave to people outside it still lets them in.
import assert from 'node:assert/strict';
import { TOTP } from 'otpauth';
import { AGENT, client } from '../operations/site-client.mjs';

const CODE_STEP_MS = 30_000;

export async function checkHandedOut(context, url, { links, website, secondFactor }, site) {
  const call = client(url);

  await context.test('opens every link that was sent', async () => {
    for (const { route, body, headers } of links)
      assert.equal((await call(route, body, headers)).status, 200, route);
  });

  await context.test('takes the second factor, and a recovery code', async () => {
    const timestamp = site.time + CODE_STEP_MS;
    const account = { ...AGENT, email: 'coordinator@example.com' };
    const signIn = async (code) =>
      (await call('POST /api/auth/signin', { ...account, code })).status;
    assert.equal(await signIn(undefined), 401);
    assert.equal(
      await signIn(new TOTP({ secret: secondFactor.secret }).generate({ timestamp })),
      200,
    );
    assert.equal(await signIn(secondFactor.codes[0]), 200);
  });

  if (site.hasKey)
    await context.test("takes a lead with its website's key", async () => {
      const lead = { name: 'From the website', phone: '050 700 0099' };
      assert.equal((await client(url, website.key)(`POST ${website.path}`, lead)).status, 200);
    });
}
