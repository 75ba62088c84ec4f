import { isSameName, joinedName, searchableName } from './names';

it.each([
  ['Yıldız', 'yildiz'],
  ['Søren Kjær', 'sorenkjaer'],
  ['Al-Hashimi', 'alhashimi'],
  ['Łukasz O’Neill', 'lukaszoneill'],
  ['عبد الله', 'عبدالله'],
])('joins %s as %s', (name, joined) => expect(joinedName(name)).toBe(joined));

it('adds a plain spelling only where it differs', () => {
  expect(['José Reed', 'Yıldız'].map(searchableName)).toEqual(['jose reed', 'yıldız yildiz']);
});

it.each([
  ['Noor', 'Haddad, Noor', true],
  ['Al Hashimi', 'Alhashimi', true],
  ['Ahmed Ali', 'Ahmed Khan', false],
])('takes %s and %s for one name: %s', (one, other, isSame) => {
  expect([isSameName(one, other), isSameName(other, one)]).toEqual([isSame, isSame]);
});
