import { strToU8 } from 'fflate';
import { readListings, readTable, unassignedNotes } from '..';

const tableOf = (xml) => readTable({ name: 'feed.XML', bytes: strToU8(xml) });

async function read(xml, own = []) {
  const reading = readListings(await tableOf(xml), {}, [], own, 1);
  return { ...reading, listings: reading.rows.map(({ values }) => values) };
}

const elements = (values) =>
  Object.entries(values)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('');
const feedOf =
  (root, item, base) =>
  (...listings) =>
    `<${root}>${listings.map((own) => `<${item}>${elements({ ...base, ...own })}</${item}>`).join('\n')}</${root}>`;

const finder = feedOf('list', 'property', {
  reference_number: 'PF-1',
  offering_type: 'RS',
  property_type: 'AP',
  price: 1_900_000,
  size: 950,
  title_en: 'Quay flat',
  city: 'Dubai',
  community: 'Business Bay',
});
const bayut = feedOf('Properties', 'Property', {
  Property_Ref_No: 'B-1',
  Property_Status: 'live',
  Property_purpose: 'Rent',
  Property_Type: 'Apartment',
  Price: 70_000,
  Property_Size: 480,
  Property_Title: 'Garden studio',
  City: 'Dubai',
  Locality: 'JVC',
});

describe('a Property Finder feed', () => {
  it.each([
    [{}, { amount: 1_900_000, saleTypeId: 1, address: 'Business Bay, Dubai', rentalPeriod: null }],
    [
      { offering_type: 'RR', price: '<yearly/><monthly> 9000 </monthly>', cheques: 4 },
      { amount: 9000, saleTypeId: 2, rentalPeriod: 'month', numOfCheques: 4 },
    ],
    [{ offering_type: 'RR', rental_period: 'W' }, { rentalPeriod: 'week' }],
    [
      { rental_period: 'Y', cheques: 1 },
      { rentalPeriod: null, numOfCheques: null },
    ],
    [{ price_on_application: 'Yes' }, { amount: 0 }],
    [
      { size: '950.125', plot_size: '0.00' },
      { landArea: 950.125, plotSize: null },
    ],
    [{ permit_number: '00000' }, { permitNumber: null }],
    [{ permit_number: '0071000022' }, { permitNumber: '0071000022' }],
    [{ geopoints: '55.27,25.18' }, { latitude: 25.18, longitude: 55.27 }],
    [{ geopoints: '25.18, 55.27' }, { latitude: 25.18, longitude: 55.27 }],
    [{ geopoints: '0,0' }, { latitude: null, longitude: null }],
    [
      { bedroom: 0, bathroom: '7+' },
      { numOfBedrooms: 0, numOfBathrooms: 7 },
    ],
    [
      { offering_type: 'CS', property_type: 'ST', bedroom: 0 },
      { propertyTypeId: 1, propertyCategoryId: 29, numOfBedrooms: null },
    ],
    [{ property_type: 'LP' }, { propertyTypeId: 2, propertyCategoryId: 7 }],
    [{ completion_status: 'off_plan_primary' }, { constructionStatusId: 2, offeringTypeId: 1 }],
    [{ completion_status: 'off plan' }, { constructionStatusId: 2, offeringTypeId: null }],
    [
      { private_amenities: 'BA- Balcony, SP- Shared Pool', amenities: 'ZZ' },
      { amenities: 'Swimming Pool, Balcony' },
    ],
    [{ availability_date: '2027-02-01 00:00:00' }, { availableFrom: '2027-02-01' }],
    [{ availability_date: '0000-00-00 00:00:00' }, { availableFrom: null }],
    [
      { floor_plan: '<url>https://example.com/a.png</url>' },
      { floorPlanImageURL: 'https://example.com/a.png' },
    ],
    [
      { floor_plan: 'https://example.com/a.png' },
      { floorPlanImageURL: 'https://example.com/a.png' },
    ],
    [
      {
        photo:
          '<url>https://example.com/1.jpg?a=1&amp;b=2</url><url/><url>https://example.com/2.jpg</url>',
      },
      { gallery: 'https://example.com/1.jpg?a=1&b=2 | https://example.com/2.jpg' },
    ],
    [
      { title_en: "<![CDATA[ '=Total <b>view</b>\v& more ]]>" },
      { name: "'=Total <b>view</b> & more" },
    ],
    [{ title_ar: 'شقة على القناة' }, { nameAr: 'شقة على القناة' }],
  ])('reads %j', async (given, expected) => {
    const { listings, faults } = await read(finder(given));
    expect(faults).toEqual([]);
    expect(listings[0]).toMatchObject(expected);
  });

  it('gives a fault the place of its listing in the file', async () => {
    const { faults } = await read(
      finder({}, { reference_number: 'PF-2', price: 'soon', property_type: 'QQ' }),
    );
    expect(faults.map(({ row, column }) => [row, column])).toEqual([
      [2, 'amount'],
      [2, 'propertyTypeId'],
    ]);
  });
});

describe('a Bayut feed', () => {
  it.each([
    [
      { Bedrooms: -1, Rent_Frequency: 'annually' },
      { numOfBedrooms: 0, rentalPeriod: 'year' },
    ],
    [{ Property_Size: 100, Property_Size_Unit: 'SQM' }, { landArea: 1076.39 }],
    [
      { Property_Type: 'Pent House', Bathroom: 3 },
      { propertyCategoryId: 4, numOfBathrooms: 3 },
    ],
    [
      {
        Property_Description:
          '<![CDATA[<p class="a">Nice&nbsp;flat,\n near <b>all</b></p><UL><li>Pool &amp; gym</li><li>Caf&eacute;</li></UL>]]>',
      },
      { description: 'Nice\u00a0flat, near all\n\n• Pool & gym\n• Café' },
    ],
    [{ Property_Description: 'One<br/>Two<p>Three</p>' }, { description: 'One\nTwo\n\nThree' }],
    [{ Property_Description: '&lt;b&gt; &amp;amp;' }, { description: '<b> &' }],
    [{ Property_Title: 'Caf&eacute;&#11;view&#x1F;2&#38;' }, { name: 'Café view 2&' }],
    [{ Property_Type: 'Office', Bedrooms: -1 }, { numOfBedrooms: null }],
    [{ Property_Type: 'Residential Plot', Bedrooms: 0 }, { numOfBedrooms: null }],
    [{ Property_Status: 'Rented' }, { availability: 'rented' }],
    [{ Tower_Name: 'N/A' }, { tower: null, address: 'JVC, Dubai' }],
    [
      { Property_purpose: 'Buy', Off_plan: 'Yes', offplanDetails_saleType: 'Resale' },
      { saleTypeId: 1, constructionStatusId: 2, offeringTypeId: 2 },
    ],
  ])('reads %j', async (given, expected) => {
    const { listings, faults } = await read(bayut(given));
    expect(faults).toEqual([]);
    expect(listings[0]).toMatchObject(expected);
  });

  it.each([
    [undefined, 'left-out', undefined],
    ['available', 'update', ['isActive', 'availability']],
    ['rented', 'left-out', undefined],
  ])('with a deleted listing that here is %s', async (availability, outcome, changed) => {
    const { listings } = await read(bayut({}));
    const own = availability && {
      ...listings[0],
      id: 1,
      availability,
      isSold: availability === 'rented',
    };
    const [row] = (await read(bayut({ Property_Status: 'Deleted' }), own ? [own] : [])).rows;
    expect(row).toMatchObject({ outcome, ...(changed && { changed }) });
  });

  it('leaves alone what no listing of the feed says', async () => {
    const [saved] = (await read(bayut({}))).listings;
    const own = { ...saved, id: 1, nameAr: 'استوديو', availability: 'under-offer' };
    expect((await read(bayut({}), [own])).rows[0].outcome).toBe('same');
  });
});

it('makes no listing live whose status does not say so', async () => {
  const statuses = ['inactive', 'Draft', 'in limbo'];
  const { rows } = await read(
    bayut(
      ...statuses.map((Property_Status, index) => ({
        Property_Status,
        Property_Ref_No: `B-${index}`,
      })),
    ),
  );
  expect(rows.map(({ outcome }) => outcome)).toEqual(['left-out', 'left-out', 'faulty']);
});

it('withdraws a listing by its reference alone, and changes nothing else', async () => {
  const { listings } = await read(bayut({}));
  const xml = feedOf(
    'Properties',
    'Property',
    {},
  )({ Property_Ref_No: 'B-1', Property_Status: 'deleted' });
  expect((await read(xml, listings)).rows).toMatchObject([
    { outcome: 'update', changed: ['isActive', 'availability'] },
  ]);
});

it.each([
  ['Sq.Ft.', 100],
  ['Sq.M.', 1076.39],
])("reads PropSpace's sizes in %s", async (unit_measure, landArea) => {
  const xml = feedOf('Listings', 'Listing', {})({ Unit_Builtup_Area: 100, unit_measure });
  expect((await read(xml)).listings[0].landArea).toBe(landArea);
});

it('tells PropSpace from Bayut by the root', async () => {
  const xml = feedOf(
    'Listings',
    'Listing',
    {},
  )({
    Property_Ref_No: 'PS-1',
    Ad_Type: 'Rent',
    Unit_Type: 'Villa',
    Price: '210000.00',
    Frequency: 'per year',
    Property_Title: 'Park villa',
    Unit_Builtup_Area: 3100,
    Bedrooms: 4,
    Emirate: 'Dubai',
    Community: 'Arabian Ranches',
    Latitude: 25.05,
    Longitude: 55.27,
    Images: '<image>https://example.com/1.jpg</image>',
  });
  expect((await tableOf(xml)).feed).toBe('PropSpace');
  expect((await read(xml)).listings[0]).toMatchObject({
    amount: 210_000,
    rentalPeriod: 'year',
    propertyCategoryId: 2,
    latitude: 25.05,
    gallery: 'https://example.com/1.jpg',
  });
});

it('notes once each email that no member has', async () => {
  const emails = ['A@example.com', 'b@example.com', 'b@example.com', ''];
  const xml = bayut(
    ...emails.map((email, at) => ({ Property_Ref_No: `B-${at}`, Listing_Agent_Email: email })),
  );
  const notes = unassignedNotes(await tableOf(xml), (await read(xml)).rows, ['a@example.com']);
  expect(notes).toMatchObject([
    { row: 2, message: expect.stringMatching(/b@example.com.*Rows: 2/) },
    { row: 4, message: expect.stringMatching(/^No agent's email/) },
  ]);
});

it.each([
  ['another root', '<Units><Unit/></Units>', /starts with <Units>/],
  ['no listings', '<list/>', /no listings/],
  ['a cut', finder({}).slice(0, -20), /not well-formed.*line 1/],
  [
    'an entity of its own',
    `<!DOCTYPE list [<!ENTITY e "text">]>${finder({ title_en: '&e;' })}`,
    /&e;/,
  ],
  [
    'an outside entity',
    `<!DOCTYPE list [<!ENTITY e SYSTEM "other.txt">]>${finder({ title_en: '&e;' })}`,
    /&e;/,
  ],
  ['endless nesting', '<a>'.repeat(200_000), /nested too deeply/],
])('refuses a feed with %s', async (_, xml, message) => {
  await expect(tableOf(xml)).rejects.toThrow(message);
});
