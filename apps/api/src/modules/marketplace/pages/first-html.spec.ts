import { addListing, addPublicListing } from '../../../testing/test-listings';
import { setUpSite } from '../../../testing/test-site';

async function pageOf(site, fields) {
  const { id } = await addPublicListing(site, fields);
  const headers = { host: 'homes.example.com' };
  return (await site.call(null, `GET /property/${id}?from=chat`, undefined, { headers })).body;
}

const dataIn = (html) => JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)[1]);

describe('without PUBLIC_URL', () => {
  const site = setUpSite();

  it('lists the newest properties on the plain search, as text, and none beside a filter', async () => {
    const { id } = await addPublicListing(site, { name: '<b>Loft</b>' });
    const waiting = await addListing(site, { name: 'Not approved' });
    const htmlAt = async (address) => (await site.call(null, `GET ${address}`)).body;
    const html = await htmlAt('/');
    expect(html).toMatch(new RegExp(`<li><a href="/property/${id}">.*?AED 1,850,000.*?Loft`));
    expect(html).not.toMatch(new RegExp(`<b>Loft|/property/${waiting.id}"`));
    expect(await htmlAt('/?beds=9')).not.toContain('first-view');
  });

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
      '"og:image" content="http://homes.example.com/api/media/a.webp?size=preview"',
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
    expect(html).not.toMatch(/<script>|<img|og:image/);
    expect(dataIn(html).name).toBe('</title><script>$`');
  });

  it.each([
    'property/999',
    'property/99999999999999999999',
    'property/abc',
    'agent/999',
    'agent/1',
  ])('serves the plain page with a 404 for /%s', async (path) => {
    const { status, body } = await site.call(null, `GET /${path}`);
    expect(status).toBe(404);
    expect(body).toContain('<title>Agent Panel</title>');
  });

  it('shows the main facts and the photo before any script, and describes them to machines', async () => {
    const rental = { amount: 9000, saleType: { id: 2 }, rentalPeriod: 'month', numOfBedrooms: 1 };
    const html = await pageOf(site, {
      ...rental,
      mainImageURL: '/api/media/a.webp',
      description: '<p>Calm &amp; bright</p>',
    });
    const [, body] = html.split('<body>');
    for (const part of [
      '<h1><bdi>Marina two-bed',
      'AED 9,000 / month',
      '<img src="/api/media/a.webp"',
      'Calm &#38; bright',
    ])
      expect(body).toContain(part);
    expect(html).toMatch(/"canonical" href="http:\/\/homes.example.com\/property\/\d+">/);
    expect(dataIn(html)).toMatchObject({
      '@type': 'RealEstateListing',
      image: ['http://homes.example.com/api/media/a.webp'],
      offers: { price: 9000, priceCurrency: 'AED', priceSpecification: { unitCode: 'MON' } },
      mainEntity: { numberOfBedrooms: 1 },
    });
    expect(dataIn(await pageOf(site, { amount: 0 })).offers).not.toHaveProperty('price');
  });

  it('has an Arabic address, and each names the other', async () => {
    const { id } = await addPublicListing(site, { nameAr: 'شقة في المارينا', numOfBedrooms: 0 });
    const { body } = await site.call(null, `GET /property/${id}?lang=ar`);
    expect(body).toContain('<title>شقة في المارينا</title>');
    expect(body).toContain('استوديو');
    expect(body).toContain(`"canonical" href="http://localhost:80/property/${id}?lang=ar"`);
    expect(body).toContain(`hreflang="en" href="http://localhost:80/property/${id}"`);
  });
});

describe('with PUBLIC_URL', () => {
  const site = setUpSite({ PUBLIC_URL: 'https://panel.example.com/' });

  it('lists for crawlers what is on offer, and nothing else', async () => {
    const shown = await addPublicListing(site);
    const others = [await addPublicListing(site, { availability: 'sold' }), await addListing(site)];
    const robots = await site.call(null, 'GET /robots.txt');
    expect(robots.body).toContain('Sitemap: https://panel.example.com/sitemap.xml');
    const { body } = await site.call(null, 'GET /sitemap.xml');
    const pages = ['/', `/agent/${site.ids.agent}`, `/property/${shown.id}`];
    expect(
      [...body.matchAll(/<loc>https:\/\/panel.example.com(.*?)</g)].map(([, path]) => path),
    ).toEqual(pages.flatMap((path) => [path, `${path}?lang=ar`]));
    expect((await site.call(null, `GET /property/${others[1].id}`)).status).toBe(404);
    expect((await site.call(null, 'GET /sitemap.xml?part=2')).status).toBe(404);
  });

  it.each([
    ['/api/media/a.webp', 'https://panel.example.com/api/media/a.webp?size=preview'],
    ['https://example.com/a.jpg?a=1&b=2', 'https://example.com/a.jpg?a=1&#38;b=2'],
  ])('gives %s as %s', async (mainImageURL, expected) => {
    expect(await pageOf(site, { mainImageURL })).toContain(`"og:image" content="${expected}"`);
  });
});
