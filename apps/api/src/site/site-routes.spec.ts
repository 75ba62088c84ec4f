import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { publishBundledRemotes } from '../releases/release-store';
import { setUpSite } from '../testing/test-site';

const site = setUpSite();

async function buildAndPublish(hash) {
  const built = path.join(site.settings.DATA_DIR, 'built');
  mkdirSync(path.join(built, 'leads'), { recursive: true });
  writeFileSync(
    path.join(built, 'leads/release.json'),
    JSON.stringify({ name: 'leads', hash, sections: [], slots: [], requires: {} }),
  );
  writeFileSync(path.join(built, 'leads/remote-entry.js'), `// ${hash}`);
  await publishBundledRemotes(site.settings, built);
  return (await site.call(null, 'GET /api/site')).body.releases[0].entry;
}

it('points at the newest release, and goes on serving the one before', async () => {
  const [first, second] = [
    await buildAndPublish('a'.repeat(16)),
    await buildAndPublish('b'.repeat(16)),
  ];
  expect((await site.call(null, `GET ${first}`)).body).toContain('aaaa');
  expect(await site.call(null, `GET ${second}`)).toMatchObject({
    body: expect.stringContaining('bbbb'),
    headers: { 'cache-control': expect.stringContaining('immutable') },
  });
});

it('serves the shell for a page, under a policy that runs only its own scripts', async () => {
  const { body, headers } = await site.call(null, 'GET /dashboard?q=a.b');
  expect(body).toContain('<title>Agent Panel</title>');
  expect(headers['cache-control']).toBe('no-cache');
  expect(headers['content-security-policy']).toContain("script-src 'self';");
});

it.each(['/remotes/leads/0/remote-entry.js', '/static/missing.js', '/api/missing'])(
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
