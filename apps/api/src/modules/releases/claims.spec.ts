import { pathsOverlap } from './claims';

it.each([
  ['/', '/', true],
  ['/', '/property/:id', false],
  ['/property/:id', '/property/:slug', true],
  ['/property/:id', '/Property/5/', true],
  ['/property/:id', '/:kind/:id', true],
  ['/property/:id', '/property/:id/photos', false],
  ['/property/:id', '/agent/:id', false],
  ['/property/:id', '/*', true],
  ['/property/:id', '/agent/*', false],
  ['/agent', '/agent/*', true],
  ['/', '/:language?', true],
  ['/agent/:id', '/ar?/agent/:id', true],
  ['/agent/:id', '/ar?/office/:id', false],
])('%s and %s share an address: %s', (one, other, expected) => {
  expect([pathsOverlap(one, other), pathsOverlap(other, one)]).toEqual([expected, expected]);
});
