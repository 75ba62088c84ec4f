import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

async function pageOf(site, fields) {
  const { id } = await addPublicListing(site, fields);
  const headers = { host: 'homes.example.com' };
  return (await site.call(null, `GET /property/${id}?from=chat`, undefined, { headers })).body;
}

describe('without PUBLIC_URL', () => {
  const site = setUpSite();

  it("puts the title, a summary and a picture at the request's origin into the head", async () => {
    const html = await pageOf(site, {
      numOfBedrooms: 2,
      landArea: 1240,
      propertyCategory: { id: 1 },
      saleType: { id: 1 },
      mainImageURL: '/api/media/a.webp',
    });
    expect(html.match(/<title>.*<\/title>/g)).toEqual(['<title>Marina two-bed</title>']);
    expect(html).toContain(
      '"og:description" content="AED 1,850,000 · Apartment for sale · 2 bed · 1,240 sqft · Tower 2, Dubai Marina"',
    );
    expect(html).toContain(
      '"og:image" content="http://homes.example.com/api/media/a.webp?size=thumbnail"',
    );
  });

  it.each([
    [{}, 'AED 95,000 / year, 4 cheques · Property for rent · Studio'],
    [{ availability: 'rented' }, 'Rented · Property for rent'],
  ])('sums up the rental %j', async (fields, summary) => {
    const rental = { amount: 95_000, saleType: { id: 2 }, rentalPeriod: 'year', numOfCheques: 4 };
    expect(await pageOf(site, { ...rental, numOfBedrooms: 0, ...fields })).toContain(summary);
  });

  it('escapes what the agent typed', async () => {
    const html = await pageOf(site, { name: '</title><script>$`', address: '"><img src=x>' });
    expect(html).toContain('<title>&#60;/title&#62;&#60;script&#62;$`</title>');
    expect(html).not.toMatch(/<script|<img|og:image/);
  });

  it.each(['999', '99999999999999999999', 'abc'])(
    'serves the plain page for the id %s',
    async (id) => {
      const { status, body } = await site.call(null, `GET /property/${id}`);
      expect(status).toBe(200);
      expect(body).toContain('<title>Agent Panel</title>');
    },
  );
});

describe('with PUBLIC_URL', () => {
  const site = setUpSite({ PUBLIC_URL: 'https://panel.example.com/' });

  it.each([
    ['/api/media/a.webp', 'https://panel.example.com/api/media/a.webp?size=thumbnail'],
    ['https://example.com/a.jpg?a=1&b=2', 'https://example.com/a.jpg?a=1&#38;b=2'],
  ])('gives %s as %s', async (mainImageURL, expected) => {
    expect(await pageOf(site, { mainImageURL })).toContain(`"og:image" content="${expected}"`);
  });
});
