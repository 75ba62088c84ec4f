import { responseFigures } from './response-times';

const answeredAfter = (minutes) => ({
  createdAt: new Date(0).toISOString(),
  firstResponseAt: minutes === null ? null : new Date(minutes * 60_000).toISOString(),
});

it.each([
  [[], null],
  [[null], null],
  [[0], 0],
  [[100, 9, 20], 20],
  [[10, null, 5000, 20, 40], 30],
])('responses after %j minutes have a median of %p', (minutes, medianResponseMinutes) => {
  expect(responseFigures(minutes.map(answeredAfter))).toEqual({
    count: minutes.length,
    medianResponseMinutes,
  });
});
