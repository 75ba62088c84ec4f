import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

it('serves the shell for a page, under a policy that runs only its own scripts', async () => {
  const { body, headers } = await site.call(null, 'GET /dashboard?q=a.b');
  expect(body).toContain('<title>Agent Panel</title>');
  expect(headers['cache-control']).toBe('no-cache');
  expect(headers['content-security-policy']).toContain("script-src 'self';");
  expect(headers['cross-origin-resource-policy']).toBe('same-origin');
});

it.each(['/remotes/leads/0/remote-entry.js', '/static/missing.js', '/api/missing', '/metrics'])(
  'answers 404, not the shell, for %s',
  async (url) => {
    expect(await site.call(null, `GET ${url}`)).toMatchObject({
      status: 404,
      body: { message: expect.any(String) },
    });
  },
);

it('reports its health and documents its API', async () => {
  expect((await site.call(null, 'GET /api/health')).body).toEqual({ status: 'ok' });
  expect((await site.call(null, 'GET /api/docs')).body).toContain('Agent Panel API');
  expect(
    (await site.call(null, 'GET /api/docs/json')).body.paths['/api/property'].post.requestBody
      .content['application/json'].schema.required,
  ).toEqual(['name', 'amount', 'address', 'description']);
});
