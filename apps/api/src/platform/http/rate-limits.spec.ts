import { setUpSite } from '../../testing/test-site';
import { networkOf } from './rate-limits';

const site = setUpSite();

it.each([
  ['2001:db8:1:2::1', '2001:0DB8:1:2:ffff:0:0:9', true],
  ['2001:db8:1:2::1', '2001:db8:1:3::1', false],
  ['::ffff:192.0.2.1', '192.0.2.1', true],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
])('%s and %s are one visitor: %s', (one, other, isSame) => {
  expect(networkOf({ ip: one }) === networkOf({ ip: other })).toBe(isSame);
});

it('limits the public search for a whole IPv6 network, and for nobody else', async () => {
  const searchFrom = (remoteAddress) =>
    site.call(null, 'GET /api/public/properties', undefined, { remoteAddress });
  for (let count = 1; count <= 300; count += 1)
    expect((await searchFrom(`2001:db8::${count}`)).status).toBe(200);

  const { status, body, headers } = await searchFrom('2001:db8::ffff');
  expect([status, body.code]).toEqual([429, 'rate-limited']);
  expect(Number(headers['retry-after'])).toBeGreaterThan(0);
  expect((await searchFrom('2001:db8:0:1::1')).status).toBe(200);
});
