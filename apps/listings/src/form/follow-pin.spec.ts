import { followPin } from './follow-pin';

const MARINA = { address: 'Marina, Dubai', areaId: 5 };
const BAY = { address: 'Business Bay, Dubai', areaId: 3 };
const filled = ({ address, areaId }) => ({ address, area: { id: areaId } });

it.each([
  ['fills a blank form', {}, [], BAY, filled(BAY)],
  ['replaces what the old pin filled', filled(MARINA), [MARINA], BAY, filled(BAY)],
  [
    'clears it where nothing is known',
    filled(MARINA),
    [MARINA],
    null,
    filled({ address: '', areaId: null }),
  ],
  [
    'keeps a written address',
    { address: 'Tower 2', area: { id: 5 } },
    [MARINA],
    BAY,
    { area: { id: 3 } },
  ],
  [
    'keeps a chosen area when the pin is nudged',
    { address: 'Tower 2', area: { id: 9 } },
    [MARINA],
    MARINA,
    {},
  ],
  ['keeps both at the first pin', { address: 'Tower 2', area: { id: 9 } }, [], BAY, {}],
])('%s', (_name, values, before, place, changes) => {
  expect(followPin(values, before, place)).toEqual(changes);
});
