import { once } from 'node:events';
import { createServer } from 'node:http';
import { setUpSite } from '../../testing/test-site';

const find = async (site, q) =>
  (await site.call('agent', `GET /api/places/search?${new URLSearchParams({ q })}`)).body;
const reverse = async (site, latitude, longitude) =>
  (await site.call('agent', `GET /api/places/reverse?latitude=${latitude}&longitude=${longitude}`))
    .body.place;

describe('from our own list', () => {
  const site = setUpSite();

  it.each([
    ['jlt', 'Jumeirah Lake Towers (JLT), Dubai'],
    ['dubai marina', 'Marina, Dubai'],
    ['نخلة', 'Palm Jumeirah, Dubai'],
    ['yas abu dhabi', 'Yas Island, Abu Dhabi'],
    ['hatta', 'Ḩattā, Dubai'],
  ])('finds %s first', async (text, address) => {
    expect((await find(site, text))[0].address).toBe(address);
  });

  it.each(['search?q=business+bay', 'reverse?latitude=25.185&longitude=55.265'])(
    "%s gives the address in the caller's language",
    async (path) => {
      const { body } = await site.call('agent', `GET /api/places/${path}`, undefined, {
        headers: { 'accept-language': 'ar' },
      });
      expect(body.place ?? body[0]).toMatchObject({
        address: 'الخليج التجاري, دبي',
        spellings: ['Business Bay, Dubai', 'الخليج التجاري, دبي'],
      });
    },
  );

  it('gives five results at most', async () => {
    expect(await find(site, 'al')).toHaveLength(5);
  });

  it('names the community at a point, and nothing far out at sea', async () => {
    expect(await reverse(site, 25.082, 55.142)).toMatchObject({ name: 'Marina', areaId: 5 });
    expect(await reverse(site, 26.5, 53)).toBeNull();
  });
});

describe('with a Photon server', () => {
  const feature = {
    geometry: { coordinates: [55.146, 25.087] },
    properties: {
      name: 'Test Tower',
      district: 'Dubai Marina',
      city: 'Dubai',
      state: 'Dubai',
      countrycode: 'AE',
    },
  };
  const abroad = {
    geometry: { coordinates: [51.53, 25.32] },
    properties: { name: 'Test Tower Doha', city: 'Doha', countrycode: 'QA' },
  };
  const asked = [];
  const photon = createServer((request, response) => {
    asked.push(new URL(request.url, 'http://localhost').searchParams.get('lang'));
    response
      .writeHead(request.url.includes('palm') ? 500 : 200)
      .end(JSON.stringify({ features: [abroad, feature] }));
  });
  const variables = {};
  beforeAll(async () => {
    await once(photon.listen(0, '127.0.0.1'), 'listening');
    variables.PHOTON_URL = `http://127.0.0.1:${photon.address().port}`;
  });
  afterAll(() => void photon.close());
  const site = setUpSite(variables);

  it('adds its buildings, in English and within the UAE', async () => {
    const tower = {
      address: 'Test Tower, Dubai Marina, Dubai',
      latitude: 25.087,
      longitude: 55.146,
    };
    expect(await find(site, 'test tower')).toMatchObject([tower]);
    expect(await reverse(site, 25.087, 55.146)).toMatchObject(tower);
    expect(asked).toEqual(['en', 'en']);
  });

  it('still answers when that server fails', async () => {
    expect(await find(site, 'palm jum')).toMatchObject([{ name: 'Palm Jumeirah' }]);
  });
});
