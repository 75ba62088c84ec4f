import { distanceKm } from './distance';

it.each([
  ['one degree of latitude', [25, 55], [26, 55], 111.195],
  ['one degree of longitude at 60° north', [60, 0], [60, 1], 55.597],
  ['half way round the earth', [0, 0], [0, 180], 20_015.114],
  ['no way at all', [25.2, 55.3], [25.2, 55.3], 0],
])('measures %s', (_what, from, to, km) => {
  const point = ([latitude, longitude]) => ({ latitude, longitude });
  expect(distanceKm(point(from), point(to))).toBeCloseTo(km, 2);
});
