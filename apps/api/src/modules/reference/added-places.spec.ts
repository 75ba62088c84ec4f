import { importRows } from '../../testing/test-imports';
import { addPublicListing, search } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const AREA = { emirate: 'Ajman', latitude: 25.3, longitude: 55.75 };
const addArea = (name, fields = {}) =>
  site.call('admin', 'POST /api/admin/areas', { ...AREA, name, ...fields });
const addSpelling = (areaId, text) =>
  site.call('admin', 'POST /api/admin/area-spellings', { areaId, text });
const get = async (url, account = null) => (await site.call(account, `GET ${url}`)).body;

it('lets listings, searches and imports use an added community, also after a restart', async () => {
  const { id } = (await addArea('Dune Gardens')).body;
  await addSpelling(id, 'Kuthban');
  await site.restart();

  const listing = await addPublicListing(site, { area: { id } });
  expect(listing.area).toEqual({ id, name: 'Dune Gardens' });
  for (const query of [`area=${id}`, 'q=kuthban'])
    expect((await get(`/api/public/properties?${query}`)).content).toMatchObject([
      { id: listing.id },
    ]);
  expect((await get('/api/areas/search')).content.at(-1)).toMatchObject({
    id,
    description: 'Ajman',
  });
  expect((await get('/api/property/mine?q=kuthban', 'agent')).content).toMatchObject([
    { id: listing.id },
  ]);
  expect(await get('/api/places/search?q=dune', 'agent')).toMatchObject([{ areaId: id }]);

  await importRows(site, [{ name: 'Imported', address: 'Oak House, Kuthban, Ajman' }]);
  expect((await search(site, 'agent', 'name=like=*imported*')).body.content).toMatchObject([
    { area: { id }, tower: 'Oak House' },
  ]);
});

it('renames a community that is in use, and removes only one that is not', async () => {
  const [used, unused] = [(await addArea('Salt Flats')).body, (await addArea('Ghaf Row')).body];
  await addSpelling(unused.id, 'Ghaf Lane');
  const listing = await addPublicListing(site, { area: { id: used.id } });
  await site.call('admin', `PUT /api/admin/areas/${used.id}`, { ...AREA, name: 'Salt Pans' });
  expect((await get(`/api/property/${listing.id}`)).area.name).toBe('Salt Pans');

  const remove = async (id) => (await site.call('admin', `DELETE /api/admin/areas/${id}`)).status;
  expect([await remove(used.id), await remove(unused.id), await remove(3)]).toEqual([
    409, 204, 404,
  ]);
  expect(
    JSON.stringify([await get('/api/areas/added'), await get('/api/areas/search')]),
  ).not.toMatch(/Ghaf (Row|Lane)/);
});

it.each([
  ['al-nuaimia', {}, 'already read as Al Nuaimiya'],
  ['Business Bay', {}, 'Another emirate'],
  ['Sharjah', {}, 'an emirate'],
  ['One, Two', {}, 'no comma'],
  ['Far Away', { latitude: 55.5 }, 'at most 27'],
  ['Far Away', { emirate: 'Doha' }, 'Choose an emirate'],
])('refuses the community %s %j', async (name, fields, message) => {
  const { status, body } = await addArea(name, fields);
  expect([status, body.errors[0].message]).toEqual([400, expect.stringContaining(message)]);
});

it("refuses a spelling that is another community's", async () => {
  expect((await addSpelling(3, 'JVC')).body.message).toContain('Jumeirah Village Circle');
});
