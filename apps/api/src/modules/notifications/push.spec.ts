import { createPublicKey } from 'node:crypto';
import { decodeJwt, jwtVerify } from 'jose';
import { runDueJobs } from '../../platform/jobs/job-worker';
import { addInquiry } from '../../testing/test-inquiries';
import { addPublicListing } from '../../testing/test-listings';
import { testBrowser } from '../../testing/test-push';
import { setUpServer } from '../../testing/test-server';
import { PASSWORD, setUpSite } from '../../testing/test-site';

const [service, untrusted] = [setUpServer(), setUpServer()];
const variables = { PUBLIC_URL: 'https://homes.example.com' };
beforeAll(() => {
  variables.PRIVATE_ORIGINS = service.origin;
});
const site = setUpSite(variables);

let listing, phone;
const subscribe = (account, { subscription }) =>
  site.call(account, 'PUT /api/notifications/push-subscription', subscription);
const pushJobs = () =>
  site.db.selectFrom('jobs').selectAll().where('kind', '=', 'push-alert').execute();

async function inquire(fields = {}) {
  const id = await addInquiry(site, { propertyId: listing.id, ...fields });
  await runDueJobs(site.app);
  return id;
}

beforeAll(async () => {
  listing = await addPublicListing(site);
});
beforeEach(async () => {
  await site.db.deleteFrom('jobs').execute();
  await site.call('agent', 'PUT /api/profile', { pushNotifications: true, dnd: false });
  service.answer = (_request, response) => response.writeHead(201).end();
  phone = testBrowser(`${service.origin}/phone`);
  await subscribe('agent', phone);
});

it('pushes a new lead that only the browser can read, signed with the key that it subscribed with', async () => {
  const id = await inquire({ name: 'ليلى Test' });
  const [{ headers, body }, ...others] = service.requests;
  expect(others).toEqual([]);
  expect(phone.decrypt(body)).toMatchObject({
    title: expect.stringContaining(listing.name),
    body: 'ليلى Test',
    path: `/dashboard?section=inquiries&open=${id}`,
  });

  const answer = (await site.call('agent', 'GET /api/notifications/push-key')).body;
  const [, token, publicKey] = /^vapid t=(.*), k=(.*)$/.exec(headers.authorization);
  expect(answer).toEqual({ publicKey });
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString('base64url'),
  );
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { payload } = await jwtVerify(token, key);
  expect(payload).toMatchObject({ aud: service.origin, sub: variables.PUBLIC_URL });
});

it.each([undefined, 'https://localhost:4200', 'https://10.0.0.5', 'http://panel.example.com'])(
  "names an admin's email to the push service when the site's address is %s",
  async (address) => {
    site.app.settings.PUBLIC_URL = address;
    await inquire();
    site.app.settings.PUBLIC_URL = variables.PUBLIC_URL;
    const [, token] = /^vapid t=(.*), k=/.exec(service.requests[0].headers.authorization);
    expect(decodeJwt(token).sub).toBe('mailto:admin@example.com');
  },
);

it.each([{ dnd: true }, { pushNotifications: false }])('pushes nothing with %j', async (choice) => {
  await site.call('agent', 'PUT /api/profile', choice);
  await inquire();
  expect(service.requests).toEqual([]);
});

it('pushes nothing to a browser that another account has taken', async () => {
  await subscribe('agent2', phone);
  await inquire();
  expect(service.requests).toEqual([]);
});

it('pushes nothing to a browser that has signed out', async () => {
  const { body, cookies } = await site.call(null, 'POST /api/auth/signin', {
    email: 'agent@example.com',
    password: PASSWORD,
  });
  site.tokens.laptop = body.token;
  await subscribe('laptop', testBrowser(`${service.origin}/laptop`));
  await inquire();
  await site.call(null, 'POST /api/auth/signout', undefined, {
    cookies: Object.fromEntries(cookies.map(({ name, value }) => [name, value])),
  });
  await inquire();
  expect(service.requests.map(({ url }) => url).sort()).toEqual(['/laptop', '/phone', '/phone']);
});

it.each([
  [410, [], 1],
  [429, [{ dueAt: expect.any(String) }], 2],
  [403, [{ dueAt: null, lastError: 'HTTP 403 {"reason":"BadJwtToken"}' }], 2],
])('after %i from the push service, has the jobs %j', async (status, jobs, requests) => {
  service.answer = (_request, response) =>
    response.writeHead(status).end('{"reason":"BadJwtToken"}');
  await inquire();
  expect(await pushJobs()).toMatchObject(jobs);
  await inquire();
  expect(service.requests).toHaveLength(requests);
});

it("sends nothing into the server's own network", async () => {
  expect((await subscribe('agent', testBrowser(untrusted.origin))).status).toBe(400);
  await subscribe('agent', testBrowser(`https://127.0.0.1:${untrusted.port}/`));
  await inquire();
  expect(await pushJobs()).toMatchObject([
    { dueAt: null, lastError: expect.stringContaining('not a public') },
  ]);
});

it('refuses a key that nothing can be encrypted for', async () => {
  phone.subscription.keys.p256dh = 'B'.padEnd(87, 'A');
  expect((await subscribe('agent', phone)).status).toBe(400);
});
