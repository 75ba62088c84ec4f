import { AREAS, findCommunity, findReference, learnPlaces, placeFields, readAddress } from '.';

const read = (address, emirate?) => {
  const { area, subCommunity, tower } = readAddress(address, emirate);
  return [area?.name ?? null, subCommunity, tower];
};

afterEach(() => learnPlaces({ areas: [], spellings: [] }));

it.each([
  ['Quay Tower, Dubai Marina, Dubai', 'Marina', null, 'Quay Tower'],
  [
    'Quay 2, The Quays, Dubai Creek Harbour (The Lagoons), Dubai, UAE',
    'Dubai Creek Harbour',
    'The Quays',
    'Quay 2',
  ],
  [
    'Dubai > JVC > District 12 > Oak House',
    'Jumeirah Village Circle (JVC)',
    'District 12',
    'Oak House',
  ],
  ['Apt 1204, Oak House, Marasi Drive, Business Bay', 'Business Bay', null, 'Oak House'],
  ['Oak House, Al Nahda, Sharjah', 'Al Nahda Sharjah', null, 'Oak House'],
  ['Oak House, Al Nahda 2, Dubai', 'Al Nahda Dubai', null, 'Oak House'],
  ['Oak House, khalidia, Abu Dhabi', 'Al Khalidiyah', null, 'Oak House'],
  ['برج الريم، جزيرة الريم، أبوظبي', 'Al Reem Island', null, 'برج الريم'],
  ['Marina, Business Bay, Dubai', 'Business Bay', null, 'Marina'],
  ['Oak House, Majan, Dubai Land, Dubai', 'Majan', null, 'Oak House'],
  ['Arabian Ranches III, Dubai', 'Arabian Ranches 3', null, null],
  ['Corner flat in Dubai Marina', 'Marina', null, null],
  ['Oak House, Al Nahda', null, null, null],
  ['Oak House, Business Bay, Sharjah', null, null, null],
  ['Marina Heights, Nowhere Gardens, Dubai', null, null, null],
  ['Near the marina', null, null, null],
  ['Al Bateen, Al Ain', 'Al Ain', 'Al Bateen', null],
  ['Al Karama, Ajman', null, null, null],
  ['', null, null, null],
])('reads %j', (address, ...expected) => expect(read(address)).toEqual(expected));

it.each([
  ['Unit 1204 Oak House', 'Oak House', '1204'],
  ['Oak House Apt. 12B', 'Oak House', '12B'],
  ['Oak House (Unit No: 907)', 'Oak House', '907'],
  ['Oak House #1204', 'Oak House', '1204'],
  ['1204 Oak House', 'Oak House', '1204'],
  ['Oak House 2 1204', 'Oak House 2', '1204'],
  ['Oak House-1204', 'Oak House', '1204'],
  ['Flat G-04, 12th floor, Oak House', 'Oak House', 'G-04'],
  ['شقة رقم 12 برج الريم', 'برج الريم', '12'],
  ['23 Marina Walk', '23 Marina Walk', null],
  ['Marina Apartment 3', 'Marina Apartment 3', null],
  ['Tower 108', 'Tower 108', null],
  ['340 Riverside Crescent', '340 Riverside Crescent', null],
  ['Villa Lantana 2', 'Villa Lantana 2', null],
])('keeps the unit of %j out of its tower', (building, tower, unit) => {
  expect(readAddress(`${building}, Business Bay`)).toMatchObject({ tower, unit });
});

it('takes the emirate from elsewhere when the address has none', () => {
  expect(read('Al Nahda', 'Sharjah')[0]).toBe('Al Nahda Sharjah');
});

it('puts a villa in no tower', () => {
  expect(placeFields(readAddress('Maple 2, Dubai Hills Estate'), 2)).toEqual({
    areaId: 8,
    subCommunity: 'Maple 2',
    tower: null,
  });
});

it('finds every community by each of its names, within its emirate', () => {
  const lost = AREAS.flatMap(({ id, name, arabicName, shortForms, emirate }) =>
    [name, arabicName, ...shortForms].filter((each) => findCommunity(each, emirate)?.id !== id),
  );
  expect(lost).toEqual([]);
  expect(AREAS.filter(({ id, name }) => findCommunity(name)?.id !== id)).toEqual([]);
});

it("knows a site's own communities and spellings", () => {
  const dunes = {
    id: 10_001,
    name: 'Dune Gardens',
    emirate: 'Ajman',
    latitude: 25.4,
    longitude: 55.5,
  };
  learnPlaces({ areas: [dunes], spellings: [{ id: 1, areaId: 3, text: 'Bizbay' }] });
  expect(read('Oak House, Dune Gardens, Ajman')[0]).toBe('Dune Gardens');
  expect(read('Bizbay, Dubai')[0]).toBe('Business Bay');
  expect(findReference('areas', 10_001)).toEqual({ id: 10_001, name: 'Dune Gardens' });
});
