import fc from 'fast-check';
import { summariseRatings } from './client-ratings';

const summaryOf = (...ratings) => summariseRatings(ratings.map((rating) => ({ rating, count: 1 })));

it.each([
  [[], 0, 0],
  [[4.6, 3.5, 3.4], 3.8, 67],
  [[4.1, 4.6], 4.4, 100],
  [[1, 2], 1.5, 0],
])('%j average %d, and %d%% recommend', (ratings, average, recommendPercent) => {
  expect(summaryOf(...ratings)).toMatchObject({ average, recommendPercent });
});

it('puts every review in exactly one bar', () => {
  fc.assert(
    fc.property(fc.array(fc.double({ min: 1, max: 5, noNaN: true })), (ratings) => {
      const charted = summaryOf(...ratings).stars.reduce((sum, { count }) => sum + count, 0);
      expect(charted).toBe(ratings.length);
    }),
    { seed: 4 },
  );
});
