import { writeCsv } from '@agent-panel/validation/import';
import { fileForm } from '../../testing/test-files';
import { sendImport } from '../../testing/test-imports';
import { addPublicListing, search } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

async function send(row, fields = {}) {
  const mapping = JSON.stringify(Object.fromEntries(Object.keys(row).map((name) => [name, name])));
  const text = writeCsv([Object.keys(row), Object.values(row)]);
  return (await sendImport(site, fileForm(text, 'a.csv', 'text/csv', { mapping, ...fields }))).body;
}
const publicPage = (id) => site.call(null, `GET /api/public/properties/${id}`);
const [A, B, FILM] = ['a.jpg', 'b.jpg', 'c.mp4'].map((name) => `https://pictures.example/${name}`);

it('stores a sheet with no title or address, with its gallery and amenities, once', async () => {
  const row = {
    tower: 'Oak House',
    areaId: 'JVC',
    amount: 'Ask',
    landArea: '700',
    gallery: `${FILM}|${A}`,
    amenities: 'BA, gym',
  };
  expect(await send(row, { defaultSaleTypeId: '2', defaultRentalPeriod: 'year' })).toMatchObject({
    created: 1,
  });
  expect((await search(site, 'agent', 'name=like=*oak*')).body.content).toMatchObject([
    {
      name: 'Property in Oak House, Jumeirah Village Circle (JVC)',
      amount: 0,
      saleType: { name: 'Rent' },
      amenitiesEntities: [{ name: 'Gym & Fitness Center' }, { name: 'Balcony' }],
      propertyMedia: [
        { url: FILM, type: 'video', isFeatured: false },
        { url: A, type: 'image', isFeatured: true },
      ],
    },
  ]);
  expect(await send({ ...row, landArea: '700 sqft' })).toMatchObject({ created: 0, unchanged: 1 });
});

it('holds a new price and gallery beside the public listing, and keeps its captions', async () => {
  const { id, reference } = await addPublicListing(site, {
    mainImageURL: B,
    propertyMedia: [{ url: A, description: 'Hall' }],
  });
  const row = { reference, amount: '2M', gallery: `${B} ${A}` };
  expect(await send(row, { keepLive: 'true' })).toMatchObject({ updated: 1 });
  expect((await publicPage(id)).body).toMatchObject({
    amount: 1_850_000,
    propertyMedia: [{ url: A }],
  });
  expect(await send(row, { keepLive: 'true' })).toMatchObject({ updated: 0, unchanged: 1 });

  await site.call('admin', `PUT /api/property/status/${id}`, { id: 1 });
  expect((await publicPage(id)).body).toMatchObject({
    amount: 2_000_000,
    propertyMedia: [{ url: B }, { url: A, description: 'Hall' }],
  });
});

it('takes a held change back on undo, and takes the listing off the site without keepLive', async () => {
  const { id, reference } = await addPublicListing(site);
  const { importId } = await send({ reference, amount: '2M' }, { keepLive: 'true' });
  expect((await site.call('agent', `POST /api/imports/${importId}/undo`)).body.reverted).toBe(1);
  expect(await send({ reference, amount: '1850000' })).toMatchObject({ unchanged: 1 });
  expect((await publicPage(id)).status).toBe(200);

  await send({ reference, amount: '2M' });
  expect((await publicPage(id)).status).toBe(404);
});

it('changes nothing when an export with pending changes and prices on request comes back', async () => {
  const { id } = await addPublicListing(site, { amount: 0 });
  const other = await addPublicListing(site);
  const listings = [
    { id, amount: 5000 },
    { id: other.id, amount: 0 },
  ];
  await site.call('agent', 'PUT /api/property/prices', { listings, keepLive: true });
  const { bytes } = await site.call('agent', 'GET /api/property/export-csv');
  expect((await sendImport(site, fileForm(bytes, 'a.csv', 'text/csv'))).body).toMatchObject({
    created: 0,
    updated: 0,
  });
  expect((await publicPage(id)).body.amount).toBe(0);
  await site.call('admin', `PUT /api/property/status/${other.id}`, { id: 1 });
  expect((await publicPage(other.id)).body.amount).toBe(0);
});
