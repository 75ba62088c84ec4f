import { areaMatches } from './area-search';

const MARINA = 5;

it.each([
  ['Dubai Marina', true],
  ['marina, dubai ', true],
  ['مارينا', true],
  ['Abu Dhabi Marina', false],
  ['JLT', false],
])('"%s" finds Marina: %s', (text, expected) => {
  expect(areaMatches(MARINA, text)).toBe(expected);
});
