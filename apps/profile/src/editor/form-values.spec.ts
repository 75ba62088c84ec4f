import { changedValues } from './form-values';

it('sends what changed, an emptied field as null, and nothing else', () => {
  const before = { name: 'A', city: 'Dubai', brn: null, nationality: 1, areas: [1], dnd: true };
  const after = { name: 'A', city: '', brn: '', nationality: undefined, areas: [1], dnd: false };
  expect(changedValues(before, after)).toEqual({ city: null, nationality: null, dnd: false });
});
