import { AREAS } from '@agent-panel/domain/core';
import fc from 'fast-check';
import { fileForm } from '../../../testing/test-files';
import { sendImport } from '../../../testing/test-imports';
import { addAdvert, fetchFeed, placementOf, tick } from '../../../testing/test-portals';
import { setUpSite } from '../../../testing/test-site';

const site = setUpSite();
let accounts = 0;

async function newAgent() {
  await site.addAccount(`agent-${(accounts += 1)}`, 5);
  return `agent-${accounts}`;
}

const tags = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('');
const valueIn = (xml, name) => new RegExp(`<${name}>([^<]*)`).exec(xml)?.[1].replace('&apos;', "'");

async function itemsOf(account, feed, names) {
  const { body } = await fetchFeed(site, account, feed);
  const items = body.split(/<\/property>/i).slice(0, -1);
  return items.map((item) => Object.fromEntries(names.map((name) => [name, valueIn(item, name)])));
}

async function bringIn(xml) {
  const account = await newAgent();
  const { body } = await sendImport(
    site,
    fileForm(Buffer.from(xml), 'feed.xml', 'application/xml'),
    account,
  );
  expect(body).toMatchObject({ skipped: 0 });
  await site.db
    .updateTable('listings')
    .set({ statusId: 1 })
    .where('agentId', '=', site.ids[account])
    .execute();
  await tick(site, account, { show: 'all' }, { bayut: true, 'property-finder': true });
  return account;
}

const FORMATS = {
  'property-finder': {
    write: (items) =>
      `<list>${items.map((item) => `<property>${item}</property>`).join('')}</list>`,
    item: (index, [city, community], [use, type], tower) => [
      { city, community, offering_type: `${use}S`, property_type: type },
      {
        reference_number: index,
        permit_number: 1,
        price: 900_000,
        size: 900,
        title_en: 'Home',
        description_en: 'Bright',
        property_name: tower,
        photo: tags({ url: 'https://photos.example.com/1.jpg' }),
      },
    ],
    kinds: [
      ...'AP VH TH PH DX HA BW CD FF HF WB LP'.split(' ').map((type) => ['R', type]),
      ...'OF SH SR WH FA LC SA BC CW FM RT ST VH FF HF WB LP'.split(' ').map((type) => ['C', type]),
    ],
  },
  bayut: {
    write: (items) =>
      `<Properties>${items.map((item) => `<Property>${item}</Property>`).join('')}</Properties>`,
    item: (index, [City, Locality], type, tower) => [
      { City, Locality, Property_purpose: 'Buy', Property_Type: type },
      {
        Property_Ref_No: index,
        Permit_Number: 1,
        Price: 900_000,
        Property_Size: 900,
        Property_Title: 'Home',
        Tower_Name: tower,
      },
    ],
    kinds: [
      'Apartment',
      'Villa',
      'Townhouse',
      'Pent House',
      'Duplex',
      'Loft',
      'Hotel Apartment',
      'Office',
      'Shop',
      'Warehouse',
      'Factory',
      'Labour Camp',
      'Other Commercial',
      ...['Residential', 'Commercial'].flatMap((use) =>
        ['Building', 'Floor', 'Land'].map((kind) => `${use} ${kind}`),
      ),
    ],
  },
};

/** Our labels that no portal writes. */
const OUR_OWN = /\(|^(Marina|Dubailand|The Greens|Bluewaters Island|World Trade Centre)$/;
const PLACES = [
  ...AREAS.flatMap(({ name, shortForms, emirate }) =>
    [name.replace(` ${emirate}`, ''), ...shortForms]
      .filter((each) => !OUR_OWN.test(each))
      .map((each) => [emirate, each]),
  ),
  ...['Al Jimi', 'Al Bateen', 'Al Foah', 'Al Ain'].map((name) => ['Al Ain', name]),
  ...['Dubai Land', 'Dubai Investment Park (DIP)', 'Al Barsha 1', 'Unlisted Gardens'].map(
    (name) => ['Dubai', name],
  ),
  ['Ajman', 'Al Karama'],
];

it.each(Object.keys(FORMATS))(
  'keeps every city, community, use and type of a %s feed that comes in and goes out',
  async (feed) => {
    const { write, item, kinds } = FORMATS[feed];
    const each = fc.tuple(fc.constantFrom(...kinds), fc.constantFrom('', 'Tower One'));
    const property = fc.asyncProperty(fc.tuple(...PLACES.map(() => each)), async (choices) => {
      const items = choices.map(([kind, tower], index) =>
        item(`R${1000 + index}`, PLACES[index], kind, tower),
      );
      const account = await bringIn(write(items.map(([kept, rest]) => tags({ ...kept, ...rest }))));
      expect(await itemsOf(account, feed, Object.keys(items[0][0]))).toEqual(
        items.map(([kept]) => kept),
      );
    });
    await fc.assert(property, {
      seed: 29,
      numRuns: 2,
      endOnFailure: true,
      includeErrorInReport: true,
    });
  },
  120_000,
);

it.each([
  ['DIFC, Dubai', 'Dubai', 'DIFC', 'DIFC'],
  ['Dubailand, Dubai', 'Dubai', 'Dubailand', 'Dubai Land'],
  ['The Greens, Dubai', 'Dubai', 'The Greens', 'Greens'],
  ['DIP, Dubai', 'Dubai', 'Dubai Investments Park (DIP)', 'Dubai Investment Park (DIP)'],
  ['Bluewaters, Dubai', 'Dubai', 'Bluewaters Island', 'Bluewaters'],
  ['Trade Centre, Dubai', 'Dubai', 'World Trade Centre', 'World Trade Center'],
  ['Yansoon 3, Old Town, Dubai', 'Dubai', 'Old Town', 'Old Town'],
  ['jvc', 'Dubai', 'Jumeirah Village Circle (JVC)', 'Jumeirah Village Circle'],
  ['Al Nahda, Sharjah', 'Sharjah', 'Al Nahda', 'Al Nahda'],
  ['Bur Dubai', 'Dubai', 'Bur Dubai', 'Bur Dubai'],
  ['Al Jimi, Abu Dhabi', 'Al Ain', 'Al Jimi', 'Al Jimi'],
])(
  "sends the typed address %s under each portal's name",
  async (address, city, Locality, community) => {
    const account = await newAgent();
    await addAdvert(site, account, { address });
    expect(await itemsOf(account, 'bayut', ['City', 'Locality'])).toEqual([
      { City: city, Locality },
    ]);
    expect(await itemsOf(account, 'property-finder', ['city', 'community'])).toEqual([
      { city, community },
    ]);
  },
);

const OFF_PLAN = { constructionStatus: { id: 2 } };
const DETAILS = ['saleType', 'dldWaiver', 'originalPrice', 'amountPaid'].map(
  (name) => `offplanDetails_${name}`,
);

it.each([
  [{}, ['offPlanSale']],
  [{ offeringType: { id: 1 } }, ['dldWaiver']],
  [{ offPlanSale: 'resale' }, ['originalPrice', 'amountPaid']],
])('holds an off-plan advert with %j from Bayut, for %j', async (fields, lacking) => {
  const account = await newAgent();
  const { id } = await addAdvert(site, account, { ...OFF_PLAN, ...fields });
  const { state, problems } = await placementOf(site, account, id, 'bayut');
  expect([state, problems.map(({ field }) => field)]).toEqual(['held', lacking]);
  expect(await itemsOf(account, 'bayut', DETAILS)).toEqual([]);
});

it.each([
  [{ offPlanSale: 'new', dldWaiver: 0, amountPaid: 5 }, ['New', '0', undefined, undefined]],
  [{ offeringType: { id: 1 }, dldWaiver: 1 }, ['New', '1', undefined, undefined]],
  [
    { offeringType: { id: 2 }, originalPrice: 1_500_000, amountPaid: 0 },
    ['Resale', undefined, '1500000', '0'],
  ],
])(
  'sends %j to Bayut, reads it back, and shows the public no price that was paid',
  async (fields, sent) => {
    const account = await newAgent();
    const { id } = await addAdvert(site, account, { ...OFF_PLAN, ...fields });
    const again = await bringIn((await fetchFeed(site, account, 'bayut')).body);
    for (const each of [account, again])
      expect((await itemsOf(each, 'bayut', DETAILS)).map(Object.values)).toEqual([sent]);
    expect((await site.call('agent2', `GET /api/property/${id}`)).body).toMatchObject({
      originalPrice: null,
      amountPaid: null,
    });
  },
);
