import dns from 'node:dns';
import { setUpServer } from '../../testing/test-server';
import { downloadPublic } from './public-addresses';

const [trusted, inner] = [setUpServer(), setUpServer()];
const download = (link, limits = {}) =>
  downloadPublic({ PRIVATE_ORIGINS: [trusted.origin] }, link, {
    maxBytes: 1000,
    tooLarge: 'Too large.',
    ...limits,
  });
const redirectTo = (location) => (_request, response) =>
  response.writeHead(302, { location }).end();

const { lookup } = dns;
afterEach(() => {
  dns.lookup = lookup;
  expect(inner.requests).toEqual([]);
});

it.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'refuses loopback spelt %s',
  async (host) => {
    await expect(download(`http://${host}:${inner.port}/`)).rejects.toThrow('not a public');
  },
);

it('refuses a name that leads to loopback, at first or after a redirect', async () => {
  dns.lookup = (_name, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);
  const link = `http://localhost:${inner.port}/`;
  await expect(download(link)).rejects.toThrow('not a public');
  trusted.answer = redirectTo(link);
  await expect(download(trusted.origin)).rejects.toThrow('not a public');
});

it('refuses a redirect to loopback or to another protocol', async () => {
  for (const location of [inner.origin, `ftp://127.0.0.1:${inner.port}/`]) {
    trusted.answer = redirectTo(location);
    await expect(download(trusted.origin)).rejects.toThrow('not a public');
  }
});

it('follows a few redirects, and no circle', async () => {
  trusted.answer = (request, response) =>
    request.url === '/end' ? response.end('picture') : redirectTo('/end')(request, response);
  expect(String(await download(trusted.origin))).toBe('picture');
  trusted.answer = redirectTo('/');
  await expect(download(trusted.origin)).rejects.toThrow('too many times');
});

it.each([
  ['refuses', (response) => response.writeHead(403).end(), {}, 'status 403'],
  ['sends too much', (response) => response.write('x'.repeat(1001)), {}, 'Too large.'],
  ['hangs', () => undefined, { timeoutMs: 100 }, 'took too long'],
  ['hangs in the body', (response) => response.write('x'), { timeoutMs: 100 }, 'took too long'],
  ['hangs up', (response) => response.destroy(), {}, 'could not be reached'],
])('gives up on a site that %s', async (_, answer, limits, message) => {
  trusted.answer = (_request, response) => answer(response);
  await expect(download(trusted.origin, limits)).rejects.toThrow(message);
});
