import { findArea, readAddress } from '@agent-panel/domain/core';
import { exportStamp } from '.';
import { csv, readMatched } from './testing/import-files';

const sheet = (...rows) => csv([Object.keys(rows[0]), ...rows.map(Object.values)]);
const FLAT = { Title: 'Loft', Price: '990000', Size: '700' };
const one = async (row, options = {}, own = []) => {
  const { faults, notes, rows } = await readMatched(sheet(row), options, [], own);
  expect(faults).toEqual([]);
  return { ...rows[0], notes: notes.map(({ message }) => message).join() };
};
const stored = ({ values }, more = {}) => ({ ...values, supplied: undefined, id: 1, ...more });

describe('places', () => {
  const placed = {
    ...FLAT,
    Ref: 'A1',
    Location: 'Quay 2, The Quays, Dubai Marina, Dubai',
    Community: '',
  };

  it('reads them from the address, with one note for the file', async () => {
    const { listings, notes } = await readMatched(sheet(placed, { ...placed, Ref: 'A2' }));
    expect(listings[1]).toMatchObject({ areaId: 5, subCommunity: 'The Quays', tower: 'Quay 2' });
    expect(notes).toMatchObject([
      { row: 2, message: expect.stringMatching(/from the address. Rows: 2/) },
    ]);
  });

  it("settles a community's name by the row's emirate", async () => {
    const row = { ...FLAT, Address: 'Oak House', Community: 'Al Nahda', Emirate: 'Sharjah' };
    expect((await one(row)).values.areaId).toBe(85);
  });

  it('keeps an unknown community as text, and changes nothing when it comes again', async () => {
    const row = { ...placed, Location: 'Oak House', Community: 'Dune Gardens' };
    const first = await one(row);
    expect(first).toMatchObject({
      values: { areaId: null, address: 'Oak House, Dune Gardens' },
      notes: expect.stringContaining('An admin can add it'),
    });
    expect((await one(row, {}, [stored(first)])).outcome).toBe('same');
  });

  it("moves what the address gave with the address, and keeps the agent's own", async () => {
    const saved = stored(await one(placed));
    expect((await one(placed, {}, [saved])).outcome).toBe('same');
    const { values } = await one({ Ref: 'A1', Location: 'Oak House, Business Bay' }, {}, [
      { ...saved, tower: 'Mine' },
    ]);
    expect(values).toMatchObject({ areaId: 3, subCommunity: null, tower: 'Mine' });
  });

  it.each([
    [
      { Address: 'Oak House', Community: 'Al Karama', City: 'Ajman' },
      null,
      'Oak House, Al Karama, Ajman',
    ],
    [{ Address: 'Oak House, Ajman', Community: 'Al Karama' }, null, 'Oak House, Ajman, Al Karama'],
    [{ Address: 'Oak House, Al Karama', City: 'Ajman' }, null, 'Oak House, Al Karama, Ajman'],
    [
      { Community: 'Al Bateen', City: 'Al Ain', Emirate: 'Abu Dhabi' },
      'Al Ain',
      'Al Bateen, Al Ain',
    ],
    [{ Address: 'Oak House, Al Bateen', City: 'Al Ain' }, 'Al Ain', 'Oak House, Al Bateen, Al Ain'],
    [{ Address: 'Al Bateen, Al Ain', Community: 'Al Bateen' }, 'Al Ain', 'Al Bateen, Al Ain'],
    [{ Community: 'Al Bateen', City: 'Abu Dhabi' }, 'Al Bateen', 'Al Bateen, Abu Dhabi'],
  ])("keeps %j in the file's city", async (place, community, address) => {
    const row = { ...FLAT, Ref: 'A1', ...place };
    const first = await one(row);
    expect([findArea(first.values.areaId)?.name ?? null, first.values.address]).toEqual([
      community,
      address,
    ]);
    // The portals' adverts fall back on the address.
    expect(readAddress(address).area?.name ?? null).toBe(community);
    expect((await one(row, {}, [stored(first)])).outcome).toBe('same');
  });

  it.each([
    [
      'Oak House, Business Bay, Dubai',
      'JVC',
      'The address is in Business Bay, but the community is Jumeirah',
    ],
    ['Oak House, Muwaileh', 'Business Bay', 'The address is in Muwaileh'],
    ['Oak House, Sharjah', 'Business Bay', 'has this community in Dubai, but not in Sharjah'],
  ])('notes that %j is not in %j', async (Address, Community, note) => {
    expect((await one({ ...FLAT, Address, Community })).notes).toContain(note);
  });

  it('sees no contradiction in a community within its district', async () => {
    expect((await one({ ...FLAT, Address: 'Dubailand', Community: 'Majan' })).notes).toBe('');
  });

  it.each([
    { Address: '1204 Oak House, Business Bay' },
    { Building: 'Oak House, Unit 1204', Community: 'Business Bay' },
  ])('takes the unit of %j for a private detail', async (place) => {
    const row = { ...FLAT, Ref: 'A1', ...place };
    const first = await one(row);
    expect(first.values).toMatchObject({ tower: 'Oak House', unitNumber: '1204' });
    expect((await one(row, {}, [stored(first)])).outcome).toBe('same');
  });

  it('knows a row that came in before its address could be read', async () => {
    const row = { ...FLAT, Location: placed.Location };
    const before = stored(await one(row), {
      reference: 'A1',
      areaId: null,
      subCommunity: null,
      tower: null,
    });
    expect((await one(row, { defaultSaleTypeId: 1 }, [before])).outcome).toBe('same');
  });
});

it.each([
  [
    { Building: 'Oak House', Community: 'Marina', Beds: '2' },
    '2-bed in Oak House, Marina',
    'Oak House, Marina',
  ],
  [
    { Building: 'Oak House', Community: 'Dunes', Beds: 'Studio' },
    'Studio in Oak House, Dunes',
    'Oak House, Dunes',
  ],
  [
    { Location: 'Maple, Dubai Hills', Beds: '4', Type: 'Villa' },
    '4-bed villa in Maple, Dubai Hills Estate',
    'Maple, Dubai Hills',
  ],
  [{ Location: 'Bay Square', Type: 'Office' }, 'Office in Bay Square', 'Bay Square'],
])('composes a title for %j', async (row, name, address) => {
  expect(await one({ Price: '990000', BUA: '700', ...row })).toMatchObject({
    values: { name, address },
    notes: expect.stringContaining('composed'),
  });
});

it('gives the one answer on sale or rent only to rows that do not say', async () => {
  const row = { ...FLAT, Address: 'Bay Square', Purpose: '' };
  const text = sheet(row, { ...row, Price: '90,000/year' }, { ...row, Purpose: 'Lease' });
  const kinds = async (options) =>
    (await readMatched(text, options)).listings.map(({ saleTypeId }) => saleTypeId);
  expect([await kinds({}), await kinds({ defaultSaleTypeId: 1 })]).toEqual([
    [null, 2, 3],
    [1, 2, 3],
  ]);
});

describe('lists', () => {
  const row = { ...FLAT, Ref: 'A1', Address: 'Bay Square' };

  it('reads links in order, and amenities by name or code', async () => {
    const lists = {
      Beds: '2BR+M',
      Photos: 'https://a.test/w_1,h_2/b.jpg, https://a.test/a.jpg|/api/media/c.jpg',
      Features: 'BA; Shared Pool; Helipad',
    };
    const first = await one({ ...row, ...lists });
    expect(first).toMatchObject({
      values: {
        gallery: 'https://a.test/w_1,h_2/b.jpg | https://a.test/a.jpg | /api/media/c.jpg',
        amenities: "Swimming Pool, Balcony, Maid's Room",
      },
      notes: expect.stringContaining('left out: Helipad'),
    });
    expect((await one({ ...row, ...lists }, {}, [stored(first)])).outcome).toBe('same');
  });

  it.each(['front.jpg', 'javascript:alert(1)'])('refuses the gallery %#', async (Photos) =>
    expect((await readMatched(sheet({ ...row, Photos }))).faults).toMatchObject([
      { column: 'gallery' },
    ]),
  );

  it('takes an export for outdated by a new photo only if it could remove that photo', async () => {
    const saved = stored(await one(row));
    const now = [{ ...saved, gallery: '/api/media/new.jpg' }];
    const edited = { Ref: 'A1', Price: '950000', exportStamp: exportStamp(1, 1, saved) };
    expect((await one(edited, {}, now)).outcome).toBe('update');
    expect((await one({ ...edited, gallery: '' }, {}, now)).caution).toBe('outdated');
  });
});
