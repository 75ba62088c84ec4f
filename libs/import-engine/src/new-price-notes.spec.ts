import { BLANK_LISTING } from './columns';
import { noteDoubts } from './doubtful-values';

const SAVED = { ...BLANK_LISTING, amount: 2_000_000, roi: 6, saleTypeId: 1 };

it.each([
  [{ amount: 1_500_000 }, ['roi']],
  [{ amount: 1_500_000, roi: 8 }, []],
  [{ amount: 1_500_000, projectIdOfThis: 3 }, []],
  [{ name: 'Renamed' }, []],
])('notes, of a row that changes %j: %j', (changes, columns) => {
  const noted = [];
  noteDoubts({ ...SAVED, ...changes }, SAVED, (column) => noted.push(column));
  expect(noted).toEqual(columns);
});
