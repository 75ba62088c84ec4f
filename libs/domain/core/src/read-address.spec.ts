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
  ['', null, null, null],
])('reads %j', (address, ...expected) => expect(read(address)).toEqual(expected));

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
