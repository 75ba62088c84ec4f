import { findCommunity, findReference } from '@agent-panel/domain/core';
import { strToU8 } from 'fflate';
import { galleryLinks, readListings, readTable } from '.';
import { csv, readMatched } from './testing/import-files';

const FLAT = { Title: 'Loft', Price: '990000', Size: '700', Address: 'Bay Square' };
const readSheet = (cells, options = {}) =>
  readMatched(
    csv([Object.keys({ ...FLAT, ...cells }), Object.values({ ...FLAT, ...cells })]),
    options,
  );

const tableOf = (xml) => readTable({ name: 'feed.xml', bytes: strToU8(xml) });
const tags = (values) =>
  Object.entries(values)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('');

async function readFeed(xml) {
  const { rows, faults, notes } = readListings(await tableOf(xml), {}, []);
  expect(faults).toEqual([]);
  return { ...rows[0].values, notes: notes.map(({ message }) => message).join() };
}

const ADVERT = {
  reference_number: 'P-1',
  offering_type: 'RS',
  price: 2_000_000,
  size: 900,
  community: 'JVC',
};
const finder = (own) =>
  readFeed(`<list><property>${tags({ ...ADVERT, ...own })}</property></list>`);

const kindOf = ({ propertyTypeId, propertyCategoryId }) => [
  findReference('propertyTypes', propertyTypeId).name,
  findReference('propertyCategories', propertyCategoryId)?.name,
];

it.each([
  ['House', 'Residential', 'Villa'],
  ['Residence', 'Residential', undefined],
  ['Commercial Villa', 'Commercial', 'Commercial Villa'],
  ['Residential Apartments', 'Residential', 'Apartment'],
  ['Mixed Use Land', 'Commercial', 'Commercial Plot'],
])('reads the type %j', async (Type, ...kind) => {
  const { faults, listings } = await readSheet({ Type });
  expect([faults, kindOf(listings[0])]).toEqual([[], kind]);
});

it.each([
  ['CR', 'VH', 'Commercial', 'Commercial Villa', ''],
  ['RS', 'HF', 'Residential', 'Residential Half Floor', ''],
  ['CS', 'LP', 'Commercial', 'Commercial Plot', ''],
  ['RS', 'WB', 'Residential', 'Residential Building', ''],
  ['RS', 'FM', 'Commercial', 'Farm', 'only as Commercial'],
])(
  "keeps the use of a feed's %s %s",
  async (offering_type, property_type, type, category, note) => {
    const values = await finder({ offering_type, property_type, title_en: 'Quay' });
    expect(kindOf(values)).toEqual([type, category]);
    expect(values.notes).toEqual(note ? expect.stringContaining(note) : '');
  },
);

it('gives a plot of no size its plot size, and nothing else', async () => {
  expect(await finder({ property_type: 'LP', size: 0, plot_size: 12_000 })).toMatchObject({
    landArea: 12_000,
    notes: expect.stringContaining('plot size was taken'),
  });
  const { faults } = await readSheet({ Type: 'Villa', Size: '0', Plot: '5000' });
  expect(faults).toMatchObject([{ column: 'landArea' }]);
});

it('keeps sixty of sixty-one photos, with a note', async () => {
  const photo = Array.from({ length: 61 }, (_, n) => `<url>https://a.test/${n}.jpg</url>`).join('');
  const { gallery, notes } = await finder({ photo });
  expect(galleryLinks(gallery).at(-1)).toBe('https://a.test/59.jpg');
  expect(notes).toContain('the first 60 of these 61');
});

it('keeps a hidden price in the private details', async () => {
  const hidden = { amount: 0, hiddenPrice: 2_000_000 };
  expect(await finder({ price_on_application: 'Yes' })).toMatchObject(hidden);
  expect((await readSheet({ Price: '2M', POA: 'yes' })).listings).toMatchObject([hidden]);
  expect(await finder({ price_on_application: 'Yes', price: '' })).toMatchObject({
    amount: 0,
    hiddenPrice: null,
  });
});

it('decodes text that was escaped twice', async () => {
  const escaped = {
    title_en: 'Gym &amp;amp; spa',
    description_en: '<![CDATA[Driver&#039;s room &lt;b&gt;]]>',
    property_name: 'Caf&amp;#233; Court',
  };
  expect(await finder(escaped)).toMatchObject({
    name: 'Gym & spa',
    description: "Driver's room <b>",
    tower: 'Café Court',
  });
  const { listings } = await readSheet({ Title: 'Driver&#039;s R&D flat' });
  expect(listings[0].name).toBe("Driver's R&D flat");
});

it.each(['Remarks', 'Notes', 'Comments', 'Agent Remarks', 'ملاحظات'])(
  'takes the column %j for private notes',
  async (header) => {
    const { listings } = await readSheet({ [header]: 'Will take less' });
    expect(listings).toMatchObject([{ description: null, privateNotes: 'Will take less' }]);
  },
);

it('warns when remarks are matched to the description by hand', async () => {
  const mapping = {
    name: 'Title',
    amount: 'Price',
    landArea: 'Size',
    address: 'Address',
    description: 'Remarks',
  };
  expect((await readSheet({ Remarks: 'Will take less' }, { mapping })).notes).toMatchObject([
    { column: 'description', message: expect.stringContaining('looks like private notes') },
  ]);
});

it('moves a listing that was stored in the wrong emirate when its feed comes again', async () => {
  const place = { city: 'Ajman', community: 'Al Karama' };
  const stored = { ...(await finder(place)), id: 1, areaId: findCommunity('Al Karama').id };
  const table = await tableOf(`<list><property>${tags({ ...ADVERT, ...place })}</property></list>`);
  expect(readListings(table, {}, [], [stored]).rows).toMatchObject([
    { changed: ['areaId'], values: { areaId: null } },
  ]);
});

describe('a Goyzer feed', () => {
  const unit = {
    RefNo: 'G-1',
    Category: 'Villa',
    BuiltupArea: '3100.00',
    CityName: 'Dubai',
    Community: 'JVC',
  };
  const feed = (own) =>
    `<ArrayOfUnitDTO><UnitDTO>${tags({ ...unit, ...own })}</UnitDTO></ArrayOfUnitDTO>`;

  it('gives a sale', async () => {
    const sale = feed({
      OfferingType: 'RS',
      SellPrice: '4200000.0000',
      Remarks: '&lt;![CDATA[Corner plot.]]&gt;',
      ProGooglecoordinates: '55.2,25.06',
      Images: '<Image><ImageURL>https://a.test/1.jpg</ImageURL></Image>',
    });
    expect(await readFeed(sale)).toMatchObject({
      reference: 'G-1',
      saleTypeId: 1,
      amount: 4_200_000,
      landArea: 3100,
      description: 'Corner plot.',
      latitude: 25.06,
      gallery: 'https://a.test/1.jpg',
    });
  });

  it("gives a rental, also from inside its service's answer", async () => {
    const rental = feed({ SellPrice: '0.0000', Rent: '210000.0000' });
    const answer = `<s:Envelope><s:Body><RentListingsResult>${rental}</RentListingsResult></s:Body></s:Envelope>`;
    expect(await readFeed(answer)).toMatchObject({ saleTypeId: 2, amount: 210_000 });
  });
});

it('refuses a feed of millions of empty tags before it is parsed', async () => {
  // The parser would have named the missing end tag.
  await expect(tableOf(`<list>${'<a/>'.repeat(1_600_000)}`)).rejects.toThrow('1,500,000 tags');
});
