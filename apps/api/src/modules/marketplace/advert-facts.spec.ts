import { addPublicListing, LISTING } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const FACTS = {
  tower: 'Quay Tower',
  subCommunity: 'Creek Beach',
  nameAr: 'شقة بغرفتين',
  descriptionAr: 'شقة زاوية.\n<b>قرب الترام</b>',
  plotSize: 3200.5,
  availableFrom: '2027-03-01',
  deposit: 7500,
  videoUrl: 'https://video.example/1',
  tourUrl: 'https://tour.example/1',
};

it('shows the public what an advert adds', async () => {
  const { id } = await addPublicListing(site, FACTS);
  expect((await site.call(null, `GET /api/public/properties/${id}`)).body).toMatchObject(FACTS);
});

it('keeps what an older client leaves out, and clears what is null', async () => {
  const { id } = await addPublicListing(site, FACTS);
  await site.call('agent', 'PUT /api/property', { ...LISTING, id, deposit: null });
  expect((await site.call('agent', `GET /api/property/${id}`)).body).toMatchObject({
    ...FACTS,
    deposit: null,
  });
});

it.each([
  { videoUrl: 'javascript:alert(1)' },
  { tourUrl: 'tour' },
  { plotSize: 0 },
  { availableFrom: 'soon' },
])('refuses %j', async (fields) => {
  const { status, body } = await site.call('agent', 'POST /api/property', {
    ...LISTING,
    ...fields,
  });
  expect([status, body.errors[0].field]).toEqual([400, Object.keys(fields)[0]]);
});

it('sorts a price on request last, and leaves it out of a price range', async () => {
  for (const amount of [900_000, 0, 500_000]) await addPublicListing(site, { amount }, 'agent2');
  const amounts = async (query) =>
    (
      await site.call(null, `GET /api/public/properties?agentId=${site.ids.agent2}&${query}`)
    ).body.content.map(({ amount }) => amount);
  expect(await amounts('sort=price-asc')).toEqual([500_000, 900_000, 0]);
  expect(await amounts('sort=price-desc')).toEqual([900_000, 500_000, 0]);
  expect(await amounts('maxPrice=600000')).toEqual([500_000]);
});
