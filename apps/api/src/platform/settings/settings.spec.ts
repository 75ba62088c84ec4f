import { readSettings } from './settings';

it('needs no settings, and treats an empty one as unset', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({
    PORT: 4200,
    HOST: '127.0.0.1',
    demoPassword: null,
  });
});

it.each([
  [{ S3_BUCKET: 'media' }, 'must be set together'],
  [{ REMOTE_ORIGINS: 'https://a.example.com; script-src *' }, 'REMOTE_ORIGINS must be origins'],
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535'],
  [{ DATABASE_URL: 'mysql://localhost/x' }, 'DATABASE_URL must be a postgres:// address'],
  [{ TILE_URL: 'https://tiles.example.com/' }, 'TILE_URL must be "off"'],
])('names the bad setting in %j', (variables, message) => {
  expect(() => readSettings(variables)).toThrow(message);
});

it('keeps the published demo password off the network', () => {
  expect(() => readSettings({ HOST: '0.0.0.0' }, { demo: true })).toThrow('DEMO_PASSWORD');
  expect(
    readSettings({ HOST: '0.0.0.0', DEMO_PASSWORD: 'our-own-password' }, { demo: true })
      .demoPassword,
  ).toBe('our-own-password');
});

it("knows the portals' addresses, except in the demo", () => {
  expect(readSettings({}).BAYUT_API_URL).toBe('https://api.bayut.com/v1');
  expect(
    Object.keys(readSettings({}, { demo: true })).filter((name) => name.endsWith('_API_URL')),
  ).toEqual([]);
});
