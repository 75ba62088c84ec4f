import { spotsOf } from './map-spots';

it('gives the listings of one building one pin, and none to a listing without a position', () => {
  const spots = spotsOf([
    { id: 1, latitude: 25.08, longitude: 55.14 },
    { id: 2, latitude: 25.2, longitude: 55.27 },
    { id: 3, latitude: null, longitude: null },
    { id: 4, latitude: 25.08001, longitude: 55.14001 },
  ]);
  expect(spots.map(({ listings }) => listings.map(({ id }) => id))).toEqual([[1, 4], [2]]);
});

it('shows a listing without a pin at its community, as approximate', () => {
  expect(spotsOf([{ id: 1, latitude: null, longitude: null, area: { id: 3 } }])).toMatchObject([
    { position: { latitude: 25.185, longitude: 55.265 }, isApproximate: true },
  ]);
});
