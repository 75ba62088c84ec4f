import { mock } from 'node:test';
import { parseXml } from '@rgrove/parse-xml';
import sharp from 'sharp';
import { fileForm, picture } from '../../../testing/test-files';
import { addMember, joinFirm } from '../../../testing/test-firms';
import { importRows } from '../../../testing/test-imports';
import { addListing, addPublicListing, LISTING } from '../../../testing/test-listings';
import {
  addAdvert,
  ADVERT,
  fetchFeed,
  overview,
  placementOf,
  runSync,
  setAvailability,
  tick,
} from '../../../testing/test-portals';
import { setUpSite } from '../../../testing/test-site';

const site = setUpSite({ PUBLIC_URL: 'https://panel.example.com' });
let agents = 0;
let agent;
beforeEach(async () => {
  await site.addAccount((agent = `solo${(agents += 1)}`), 5);
  await site.call(agent, 'PUT /api/profile', { businessEmail: `${agent}@firm.example.com` });
});

afterEach(() => mock.timers.reset());

const daysFromNow = (days) => new Date(Date.now() + days * 24 * 3600_000);

const elements = ({ children }) => children.filter(({ type }) => type === 'element');
const valueOf = (element) =>
  elements(element).length > 0 ? elements(element).map(valueOf) : element.text;

async function read(feed, account = agent) {
  const { root } = parseXml((await fetchFeed(site, account, feed)).body);
  return elements(root).map((item) =>
    Object.fromEntries(elements(item).map((field) => [field.name, valueOf(field)])),
  );
}
const statuses = async (account?) =>
  (await read('bayut', account)).map((item) => `${item.Property_Ref_No} ${item.Property_Status}`);
const edit = (id, fields) =>
  site.call(agent, 'PUT /api/property', { id, ...LISTING, ...ADVERT, ...fields });
const approve = (id) => site.call('admin', `PUT /api/property/status/${id}`, { id: 1 });

it("writes a listing in each portal's words, and nothing that is not the advert's", async () => {
  const rental = {
    reference: 'R-1',
    saleType: { id: 2 },
    rentalPeriod: 'month',
    amount: 9000,
    numOfBedrooms: 0,
  };
  const unlisted = { paymentPlanDetails: '<p>Owner will take less</p>', floorNumber: 'F-917' };
  const more = { latitude: 25.08, longitude: 55.14, amenitiesEntities: [{ id: 1 }, { id: 3 }] };
  await addAdvert(
    site,
    agent,
    { ...rental, ...unlisted, ...more },
    { bayut: true, dubizzle: true, 'property-finder': true },
  );

  const [[bayut], [finder]] = [await read('bayut'), await read('property-finder')];
  expect(bayut).toMatchObject({
    Property_Ref_No: 'R-1',
    Permit_Number: '0712345',
    Property_purpose: 'Rent',
    Rent_Frequency: 'Monthly',
    Bedrooms: '-1',
    City: 'Dubai',
    Locality: 'Dubai Marina',
    Property_Description: 'Corner unit.',
    Portals: ['Bayut', 'dubizzle'],
    Listing_Agent_Email: `${agent}@firm.example.com`,
  });
  expect(finder).toMatchObject({
    offering_type: 'RR',
    property_type: 'AP',
    price: ['9000'],
    bedroom: '0',
    private_amenities: 'SP',
    geopoints: '55.14,25.08',
  });
  expect(JSON.stringify([bayut, finder])).not.toMatch(/take less|F-917/);
});

it('sends only the approved version, even in a removal', async () => {
  const { id } = await addAdvert(site, agent);
  const seen = async () =>
    (await read('bayut')).map((item) => [item.Property_Title, item.Property_Status]);
  await edit(id, { name: 'Waiting', keepLive: true });
  expect(await seen()).toEqual([[LISTING.name, 'live']]);
  await edit(id, { name: 'Unapproved' });
  expect(await seen()).toEqual([[LISTING.name, 'deleted']]);
  expect(await read('property-finder')).toEqual([]);
  await approve(id);
  expect(await seen()).toEqual([['Unapproved', 'live']]);
});

it.each([
  ['is unticked', (id) => tick(site, agent, [id], { bayut: false })],
  ['is deleted', (id) => site.call(agent, `DELETE /api/property/${id}`)],
  ['is sold', (id) => setAvailability(site, agent, id, 'sold')],
  ['outlasts its permit', () => mock.timers.enable({ apis: ['Date'], now: daysFromNow(3) })],
  [
    'loses its agent',
    () =>
      site.call('admin', `PUT /api/admin/accounts/${site.ids[agent]}/active`, { isActive: false }),
  ],
  ['goes with its agent into a firm', () => joinFirm(site, agent, 'agency2')],
])('marks a listing that %s as deleted, for thirty days', async (_what, remove) => {
  const permitExpiry = daysFromNow(1).toISOString().slice(0, 10);
  const { id } = await addAdvert(site, agent, { permitExpiry });
  const { pathname } = new URL((await overview(site, agent)).bayutFeedUrl);
  const marks = async () =>
    (await site.call(null, `GET ${pathname}`)).body.match(/(?<=<Property_Status>)\w+/g);
  expect(await marks()).toEqual(['live']);
  await remove(id);
  expect(await marks()).toEqual(['deleted']);

  await site.db
    .updateTable('portalAdverts')
    .set({ removedAt: '2020' })
    .where('listingId', '=', id)
    .execute();
  await runSync(site);
  expect(await marks()).toBeNull();
});

it('holds a rental until it says what period its rent is for', async () => {
  const { id } = await addAdvert(site, agent, { saleType: { id: 2 } });
  expect([await read('bayut'), await read('property-finder')]).toEqual([[], []]);
  expect(await placementOf(site, agent, id, 'bayut')).toMatchObject({
    state: 'held',
    problems: [{ field: 'rentalPeriod' }],
  });
  await edit(id, { saleType: { id: 2 }, rentalPeriod: 'month' });
  await approve(id);
  expect(await read('bayut')).toMatchObject([{ Rent_Frequency: 'Monthly' }]);
});

it("brings a reactivated agent's listings back", async () => {
  await addAdvert(site, agent);
  const { pathname } = new URL((await overview(site, agent)).bayutFeedUrl);
  for (const isActive of [false, true]) {
    await site.call('admin', `PUT /api/admin/accounts/${site.ids[agent]}/active`, { isActive });
    const { body } = await site.call(null, `GET ${pathname}`);
    expect(body).toContain(`<Property_Status>${isActive ? 'live' : 'deleted'}`);
  }
});

it("ends a renamed listing's old reference", async () => {
  const { id } = await addAdvert(site, agent, { reference: 'A' });
  await read('bayut');
  await edit(id, { reference: 'B', keepLive: true });
  await approve(id);
  expect(await statuses()).toEqual(['A deleted', 'B live']);
});

it("gives a reference to one of a firm's listings at a time, and follows a hand-over", async () => {
  await addMember(site, 'first');
  const secondId = await addMember(site, 'second');
  const first = await addAdvert(site, 'first', { reference: 'SAME' });
  const second = await addAdvert(site, 'second', { reference: 'same' });
  expect(await statuses('agency')).toEqual(['SAME live']);
  expect(await placementOf(site, 'second', second.id, 'bayut')).toMatchObject({
    state: 'held',
    problems: [{ field: 'reference' }],
  });

  await site.call('agency', `POST /api/agency/team/${site.ids.first}/remove`, {
    handOverTo: secondId,
  });
  expect(await statuses('agency')).toEqual(['same live', 'SAME-2 live']);
  expect((await read('bayut', 'agency')).map((item) => item.Listing_Agent)).toEqual([
    'Test second',
    'Test second',
  ]);
  expect((await tick(site, 'first', [first.id], { bayut: false })).status).toBe(404);
});

it('answers 304 until a listing or its agent changes', async () => {
  const { id } = await addAdvert(site, agent);
  for (const change of [
    () => site.call(agent, 'PUT /api/profile', { mobile: '050 123 4567' }),
    () => tick(site, agent, [id], { dubizzle: true }),
  ]) {
    const { headers } = await fetchFeed(site, agent, 'bayut');
    const again = async () => [
      (await fetchFeed(site, agent, 'bayut', { 'if-none-match': headers.etag })).status,
      (await fetchFeed(site, agent, 'bayut', { 'if-modified-since': headers['last-modified'] }))
        .status,
    ];
    await tick(site, agent, [id], { bayut: true });
    expect(await again()).toEqual([304, 304]);
    await change();
    expect(await again()).toEqual([200, 200]);
  }
});

it('ends the old address when a feed is renewed', async () => {
  const before = await overview(site, agent);
  await site.call(agent, 'POST /api/agency/portals/feeds/bayut/renew');
  const { bayutFeedUrl } = await overview(site, agent);
  const statusOf = async (url) => (await site.call(null, `GET ${new URL(url).pathname}`)).status;
  expect(
    await Promise.all(
      [before.bayutFeedUrl, bayutFeedUrl, before.propertyFinderFeedUrl].map(statusOf),
    ),
  ).toEqual([404, 200, 200]);
});

it('links to every upload as a JPEG, with the watermark if the site has one', async () => {
  const form = fileForm(await picture().png().toBuffer(), 'a.png', 'image/png');
  const { url } = (await site.call(agent, 'POST /api/upload/main', form)).body;
  await addAdvert(site, agent, { mainImageURL: url });
  const links = [];
  for (const hasWatermark of [true, false]) {
    await site.call('admin', 'PUT /api/admin/brand', { hasWatermark, logoUrl: url });
    const link = new URL((await read('bayut'))[0].Images[0]);
    const { format } = await sharp(
      (await site.call(null, `GET ${link.pathname}`)).bytes,
    ).metadata();
    expect([link.origin, link.pathname.slice(-4), format]).toEqual([
      'https://panel.example.com',
      '.jpg',
      'jpeg',
    ]);
    links.push(link.pathname.split('/')[2]);
  }
  expect(links).toEqual(['public', 'portals']);
});

it('says where a listing is, and otherwise what to mend', async () => {
  const { id } = await addAdvert(site, agent, { amount: 0 });
  const stateOn = async (portal) => (await placementOf(site, agent, id, portal)).state;
  expect(await placementOf(site, agent, id, 'bayut')).toMatchObject({
    state: 'held',
    problems: [{ message: 'It needs a price.', field: 'amount' }],
  });
  expect([await stateOn('property-finder'), await stateOn('dubizzle')]).toEqual(['waiting', 'off']);
  expect(await read('property-finder')).toMatchObject([{ price_on_application: 'Yes' }]);
  expect(await placementOf(site, agent, id, 'property-finder')).toMatchObject({
    state: 'out',
    at: expect.any(String),
  });
  await tick(site, agent, [id], { 'property-finder': false });
  expect(await stateOn('property-finder')).toBe('leaving');
  await read('property-finder');
  expect(await stateOn('property-finder')).toBe('off');

  await addAdvert(site, agent);
  expect(
    (await site.call(agent, 'GET /api/portals/listings?show=held')).body.content,
  ).toMatchObject([{ id }]);
});

it('gives the default to listings that are added or imported after it, and ticks all that match', async () => {
  await addListing(site, { reference: 'OLD' }, agent);
  await site.call(agent, 'PUT /api/agency/portals/defaults', { portals: ['bayut'] });
  const unticked = await addPublicListing(site, { ...ADVERT, reference: 'OFF' }, agent);
  await tick(site, agent, [unticked.id], { bayut: false });
  await addPublicListing(site, { ...ADVERT, reference: 'NEW' }, agent);
  await importRows(site, [{}], {}, agent);
  await site.call(agent, 'PUT /api/agency/portals/defaults', { portals: [] });
  const shown = async (show) =>
    (await site.call(agent, `GET /api/portals/listings?show=${show}`)).body.content.map(
      ({ reference }) => reference,
    );

  expect(await shown('unticked')).toEqual(['OFF', 'OLD']);
  expect(await statuses()).toEqual(['NEW live']);
  expect((await tick(site, agent, { q: 'OLD' }, { dubizzle: true })).body).toEqual({ listings: 1 });
  expect(await shown('unticked')).toEqual(['OFF']);
});

it('gives no default to what an agent brings into a firm, or out of one', async () => {
  await site.addAccount('other-firm', 4);
  for (const account of [agent, 'other-firm'])
    await site.call(account, 'PUT /api/agency/portals/defaults', { portals: ['bayut'] });
  const { id } = await addPublicListing(site, ADVERT, agent);
  await tick(site, agent, [id], { bayut: false });

  await joinFirm(site, agent, 'other-firm');
  await runSync(site);
  expect(await statuses('other-firm')).toEqual([]);
  const removal = await site.call('other-firm', `POST /api/agency/team/${site.ids[agent]}/remove`);
  expect([removal.status, await statuses()]).toEqual([200, []]);
});

it('never sends the address that an agent signs in with, and says that a business email is missing', async () => {
  await site.call(agent, 'PUT /api/profile', { businessEmail: null });
  const { id, reference } = await addAdvert(site, agent);
  for (const feed of ['bayut', 'property-finder']) {
    const { body } = await fetchFeed(site, agent, feed);
    expect([body.includes(reference), body.includes('@')]).toEqual([true, false]);
  }
  expect(await placementOf(site, agent, id, 'bayut')).toMatchObject({
    state: 'out',
    problems: [{ message: expect.stringContaining('no business email') }],
  });
});
