import { leftBehind } from './left-behind';

const MARINA = { latitude: 25.0805, longitude: 55.1403 };
const NEXT_STREET = { latitude: 25.085, longitude: 55.145 };
const ABU_DHABI = { latitude: 24.49, longitude: 54.6 };
const [MARINA_ID, OTHER_ID] = [5, 70];
const tram = { label: 'Tram', ...NEXT_STREET };
const home = {
  area: { id: MARINA_ID },
  tower: 'Princess Tower',
  subCommunity: 'Marina North',
  locationHighlights: [tram],
};
const cleared = { tower: null, subCommunity: null, locationHighlights: [] };

it.each([
  ['nothing when it is nudged', { ...home, ...MARINA }, NEXT_STREET, OTHER_ID, undefined],
  [
    'the old place when it moves far',
    { ...home, ...MARINA },
    ABU_DHABI,
    OTHER_ID,
    { ...cleared, area: { id: OTHER_ID } },
  ],
  [
    'the old place when the new one is unknown',
    { ...home, ...MARINA },
    ABU_DHABI,
    null,
    { ...cleared, area: { id: null } },
  ],
  [
    'the community that a first pin is far from',
    home,
    ABU_DHABI,
    OTHER_ID,
    { ...cleared, area: { id: OTHER_ID } },
  ],
  ['nothing when a wrong pin is put right', { ...home, ...ABU_DHABI }, MARINA, null, undefined],
  ['nothing when no place was known', { ...home, area: null }, ABU_DHABI, OTHER_ID, undefined],
])('a pin leaves behind %s', (_name, values, pin, areaId, changes) => {
  expect(leftBehind(values, pin, areaId)?.changes).toEqual(changes);
});
