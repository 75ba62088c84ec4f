import { runDueJobs } from '../../../platform/jobs/job-worker';
import { PERMIT_LINK } from '../../../testing/finder-stand-in';
import { fileForm } from '../../../testing/test-files';
import { sendImport } from '../../../testing/test-imports';
import { LISTING } from '../../../testing/test-listings';
import { ADVERT, connectionOf, push, runSync } from '../../../testing/test-portals';
import { setUpPublishing } from '../../../testing/test-publishing';

const { portal, site, add, addLive, set, placement, stateOf, spent, edit, announce } =
  setUpPublishing();

const LIVE = { stage: 'live', type: 'live' };
const VILLA = { propertyCategory: { id: 2 }, landArea: 3000.4 };
const OFF_PLAN = { constructionStatus: { id: 2 } };
const permit = () => portal.permits['0712345'];
const problemOf = async (id) => (await placement(id)).problems[0];
const listingOf = async (id) => (await site.call('agent', `GET /api/property/${id}`)).body;
const writes = () => portal.sent(/^(POST|PUT) \/listings/).length;

async function send(fields?) {
  const { id } = await add(fields);
  await runSync(site);
  return id;
}

describe('what is sent', () => {
  beforeEach(() => site.call('agent', 'PUT /api/profile', { brn: '5566' }));

  it.each([
    [
      'a stated down payment',
      { ...OFF_PLAN, downPayment: 370_000 },
      { price: { downpayment: 370_000 } },
    ],
    [
      "a payment plan's first step",
      {
        ...OFF_PLAN,
        paymentPlans: [
          {
            name: 'Plan',
            paymentMilestones: [
              { name: 'Booking', pct: 10 },
              { name: 'Keys', pct: 90 },
            ],
          },
        ],
      },
      { price: { downpayment: 185_000 } },
    ],
    [
      'text with no symbols',
      { name: '★ Maid’s – 90 m² × 2™ 1️⃣', nameAr: 'شقة، مطلّة ✔' },
      { title: { en: "Maid's - 90 m2 x 2 1", ar: 'شقة، مطلّة' } },
    ],
    [
      'a link that can be fetched',
      { mainImageURL: 'http://photos.example.com/a b/ب.jpg' },
      { media: { images: [{ original: { url: 'https://photos.example.com/a%20b/%D8%A8.jpg' } }] } },
    ],
    [
      "Abu Dhabi's authority, and the broker's number",
      { address: 'Al Reem Island, Abu Dhabi', permitAuthority: 'RERA', permitNumber: '2025' },
      {
        compliance: {
          type: 'adrec',
          listingAdvertisementNumber: '2025#5566',
          issuingClientLicenseNumber: '5566',
        },
      },
    ],
    ["Dubai's authority", { permitAuthority: 'ADREC' }, { compliance: { type: 'rera' } }],
    [
      'a DIFC home with no permit',
      { address: 'DIFC, Dubai', permitNumber: null },
      { location: { id: 70 } },
    ],
    ["the portal's name for a place", { address: 'Dubailand, Dubai' }, { location: { id: 71 } }],
    [
      'Al Ain as a city',
      { address: 'Al Jimi, Al Ain' },
      { location: { id: 81 }, uaeEmirate: 'abu_dhabi' },
    ],
  ])('the portal takes %s', async (_what, fields, sent) => {
    await send(fields);
    expect([portal.listings, spent()]).toMatchObject([[sent], [1, 1]]);
  });

  it("puts a villa's plot and built-up area where each belongs", async () => {
    permit().property.listingType = 'Villa';
    await send({ ...VILLA, plotSize: 5000 });
    expect(portal.listings).toMatchObject([{ size: 5000, builtUpArea: 3000 }]);
  });

  it.each([
    ['downPayment', OFF_PLAN],
    ['plotSize', VILLA],
    ['permitAuthority', { permitAuthority: 'EXEMPT', permitNumber: null }],
  ])('sends nothing while %s must be mended', async (field, fields) => {
    const id = await send(fields);
    expect([(await placement(id)).problems, writes()]).toMatchObject([[{ field }], 0]);
  });

  it('leaves an advert out that has come to lack something, and says when its mend awaits approval', async () => {
    const id = await addLive();
    await edit(id, OFF_PLAN);
    await runSync(site);
    expect(await placement(id)).toMatchObject({
      state: 'out',
      problems: [{ field: 'downPayment', awaitsReview: false }],
    });
    await site.call('agent', 'PUT /api/property', {
      id,
      ...LISTING,
      ...ADVERT,
      ...OFF_PLAN,
      downPayment: 1000,
      keepLive: true,
    });
    expect([(await problemOf(id)).awaitsReview, portal.listings[0].state]).toEqual([true, LIVE]);
  });
});

describe('a permit', () => {
  it('gives the listing its expiry and its QR link', async () => {
    const { permitExpiry, permitUrl, isPublic } = await listingOf(await send());
    expect([permitExpiry, permitUrl, isPublic]).toEqual(['2099-06-30', PERMIT_LINK, true]);
  });

  it('is compared before anything is written, and each difference is named', async () => {
    permit().expiresAt = '2020-01-01T00:00:00Z';
    permit().property = {
      listingType: 'Villa',
      saleType: 'Primary',
      value: 9_000_000,
      locationName: 'Mirdif',
    };
    const id = await send();
    expect((await problemOf(id)).message).toBe(
      "Its permit is for another type: Villa. Its permit is for a developer's first sale. Its permit is for another price: AED 9,000,000. Its permit is for another place: Mirdif. Its permit expired on 2020-01-01.",
    );
    expect([await stateOf(id), writes(), (await listingOf(id)).permitUrl]).toEqual([
      'failed',
      0,
      null,
    ]);
  });

  it('is read again before credits are spent on an unchanged listing', async () => {
    const id = await addLive();
    await announce('listing.unpublished', { stage: 'draft', type: 'unpublished' });
    permit().property.value = 1;
    await set(id, true);
    await runSync(site);
    expect([(await problemOf(id)).field, spent()]).toEqual(['amount', [1, 1]]);
  });

  it('is read again near its end, so that a renewal keeps the advert out', async () => {
    permit().expiresAt = new Date(Date.now() + 3 * 24 * 3600_000).toISOString();
    const id = await addLive();
    permit().expiresAt = '2099-01-01T10:00:00Z';
    await runSync(site);
    expect((await listingOf(id)).permitExpiry).toBe('2099-01-01');
  });

  it("puts the portal's warning and its deadline on the agent's tasks once, until it is over", async () => {
    const id = await addLive();
    const warn = (status, actionType = 'listing_trakheesi_checks') =>
      push(
        site,
        'agent',
        'property-finder',
        {
          type: 'listing.action',
          entity: { id: portal.listings[0].id },
          payload: {
            actionType,
            status,
            expiresAt: '2099-01-04T08:00:00Z',
            message: { en: 'The price differs.' },
          },
        },
        portal.secret,
      );
    const tasks = async () => (await site.call('agent', 'GET /api/tasks')).body.content;
    for (const status of ['pending', 'pending']) await warn(status);
    for (const status of ['expired', 'pending']) await warn(status, 'listing_duplicate');
    const title = expect.stringMatching(
      /^Mend .+ at Property Finder by 2099-01-04: The price differs\.$/,
    );
    expect([await tasks(), (await placement(id)).problems]).toMatchObject([
      [{ title }],
      [{ message: title }],
    ]);
    expect(Date.parse((await tasks())[0].dueAt)).toBeLessThanOrEqual(Date.now());
    await warn('expired');
    expect([await tasks(), (await placement(id)).problems]).toEqual([[], []]);
  });
});

describe('publishing', () => {
  it('waits for a new listing that is not ready, and makes no second one', async () => {
    portal.lag = 3;
    const id = await send();
    for (let round = 0; round < 2; round += 1) {
      expect(await stateOf(id)).toBe('waiting');
      await runSync(site);
    }
    expect(portal.listings).toMatchObject([{ state: { type: 'pending_publishing' } }]);
  });

  it('goes round an archived advert that holds the reference, and still knows its leads', async () => {
    portal.listings = [
      { id: 'OLD', reference: 'A-1', state: { stage: 'archived', type: 'archived' } },
    ];
    const id = await addLive({ reference: 'A-1' });
    await edit(id, { reference: 'A-1', name: 'Renamed' });
    await runSync(site);
    expect(portal.listings[1]).toMatchObject({
      reference: 'A-1-2',
      title: { en: 'Renamed' },
      state: LIVE,
    });
    const payload = { listing: { id: 'L1', reference: 'A-1-2' }, sender: { name: 'Mona' } };
    await push(
      site,
      'agent',
      'property-finder',
      { type: 'lead.created', entity: { id: 'x' }, payload },
      portal.secret,
    );
    expect((await site.call('agent', 'GET /api/enquiries')).body).toMatchObject([
      { propertyId: id },
    ]);
  });

  it('spends nothing on an inactive agent, and does not call their advert out', async () => {
    const live = await addLive();
    portal.users[0].status = 'inactive';
    const added = await send();
    for (const id of [live, added])
      expect(await placement(id)).toMatchObject({
        state: 'failed',
        problems: [{ message: expect.stringContaining('inactive') }],
      });
    expect(spent()).toEqual([1, 1]);
    portal.users[0].status = 'active';
    await runSync(site);
    expect(await stateOf(live)).toBe('out');
  });

  it('says when the portal could not fetch a photo', async () => {
    const id = await addLive();
    portal.listings[0].media.images[0].original.error = 'download failed';
    await runSync(site);
    expect((await problemOf(id)).field).toBe('mainImageURL');
  });

  it("shows what would change in someone else's advert, and touches it only once that is agreed", async () => {
    await site.call('agent', `DELETE /api/property/${await addLive({ reference: 'THERE' })}`);
    await site.db.deleteFrom('portalPublications').execute();
    Object.assign(portal.listings[0], {
      title: { en: 'Their title' },
      developer: 'Emaar',
      location: { id: 61 },
    });
    portal.calls = [];
    const id = await send({ reference: 'THERE' });
    expect(await placement(id)).toMatchObject({
      state: 'paused',
      changes: [{ label: 'Title', before: 'Their title', after: LISTING.name }],
    });
    for (const isOn of [false, true]) {
      await set(id, isOn);
      await runSync(site);
    }
    expect(writes()).toBe(0);

    await site.call('agent', `PUT /api/portals/listings/${id}/replacement`);
    await runDueJobs(site.app);
    expect(portal.listings).toMatchObject([
      { title: { en: LISTING.name }, developer: 'Emaar', location: { id: 61 } },
    ]);
    expect([await placement(id), writes()]).toMatchObject([
      { state: 'out', changes: [], problems: [] },
      1,
    ]);
  });

  it.each([
    ['', 'live'],
    ['?takeDown=true', 'unpublished'],
  ])('after a disconnection with "%s", the advert is %s', async (query, type) => {
    await addLive();
    await site.call('agent', `DELETE /api/agency/portals/connections/property-finder${query}`);
    await runSync(site);
    await runSync(site);
    const { isConnected } = await connectionOf(site, 'agent', 'property-finder');
    expect([portal.listings[0].state.type, isConnected]).toEqual([type, false]);
  });
});

describe('setting up', () => {
  const test = async () => {
    const { body } = await site.call(
      'agent',
      'POST /api/agency/portals/connections/property-finder/test',
    );
    return Object.fromEntries(body.steps.map(({ step, findings }) => [step, findings]));
  };

  it('names the scope that a key lacks', async () => {
    portal.scopes = ['leads:read', 'listings:read'];
    expect(await test()).toMatchObject({
      key: [{ message: expect.stringContaining('users:read') }],
    });
  });

  it('lists what is held by cause, and takes one pick of a place for its whole tower', async () => {
    const inTower = { address: 'Mirdif, Dubai', tower: 'Ghoroob 4' };
    const [first, second] = [
      await send(inTower),
      await send(inTower),
      await send({ landArea: null }),
    ];
    const causes = (await site.call('agent', 'GET /api/portals/causes')).body;
    expect(causes).toMatchObject([
      { listings: 2, message: 'Its place at Property Finder must be picked.' },
      { listings: 1, message: 'It needs a size.' },
    ]);
    const query = new URLSearchParams({ cause: causes[0].cause });
    const held = (await site.call('agent', `GET /api/portals/listings?${query}`)).body.content;
    expect(held.map(({ id }) => id)).toEqual([second, first]);
    expect(await test()).toMatchObject({
      key: [],
      agents: [],
      places: [{ listingId: second }],
      listing: [{}],
    });

    const found = (await site.call('agent', 'GET /api/portals/places?q=Ghor')).body;
    expect(found).toEqual([{ id: 62, name: 'Ghoroob, Uptown Mirdiff, Dubai' }]);
    const pick = (id) => site.call('agent', `PUT /api/portals/listings/${first}/place`, { id });
    expect([(await pick(999)).status, (await pick(62)).status]).toEqual([404, 204]);
    await runDueJobs(site.app);
    expect(portal.listings.map(({ location }) => location.id)).toEqual([62, 62]);
    await announce('listing.published', LIVE);
    expect(await test()).toEqual({ key: [], agents: [], places: [], listing: [] });

    await pick(61);
    await runDueJobs(site.app);
    expect(portal.listings.map(({ location }) => location.id)).toEqual([61, 61]);
  });

  it('brings in the live adverts, linked, with nothing written or paid for', async () => {
    await addLive({
      reference: 'FLAT',
      tower: 'Bay Tower',
      ...OFF_PLAN,
      downPayment: 90_000,
      amenitiesEntities: [{ id: 6 }],
    });
    permit().property = {};
    await addLive({
      reference: 'VILLA',
      ...VILLA,
      plotSize: 5000,
      saleType: { id: 2 },
      rentalPeriod: 'month',
    });
    for (const table of [
      'listings',
      'portalPublications',
      'portalAdverts',
      'portalTicks',
      'portalPlaces',
    ])
      await site.db.deleteFrom(table).execute();
    portal.calls = [];

    const { bytes } = await site.call('agent', 'GET /api/agency/portals/live-listings.xml');
    const imported = await sendImport(
      site,
      fileForm(bytes, 'property-finder.xml', 'application/xml'),
    );
    expect(imported.body).toMatchObject({ created: 2 });
    const rows = await site.db.selectFrom('listings').selectAll().orderBy('reference').execute();
    expect(rows).toMatchObject([
      { tower: 'Bay Tower', downPayment: 90_000, amenityIds: '[6]' },
      { landArea: 3000, plotSize: 5000, rentalPeriod: 'month' },
    ]);
    await runSync(site);
    for (const { id } of rows)
      await site.call('admin', `PUT /api/property/status/${id}`, { id: 1 });
    await runSync(site);
    await runSync(site);
    for (const { id } of rows)
      expect(await placement(id)).toMatchObject({ state: 'out', problems: [], changes: [] });
    expect(writes()).toBe(0);
  });
});
