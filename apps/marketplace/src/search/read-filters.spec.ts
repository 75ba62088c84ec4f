import { readFilters } from './read-filters';

it('reads the filters of an address, a studio included', () => {
  expect(readFilters({ q: 'sea view', bedrooms: '0', maxPrice: '90000', sort: 'largest' })).toEqual(
    { q: 'sea view', bedrooms: 0, maxPrice: 90000, sort: 'largest' },
  );
});

it.each([
  { area: '9999' },
  { category: '1.5' },
  { bedrooms: '' },
  { minPrice: '-1' },
  { maxPrice: 'Infinity' },
  { sort: 'constructor' },
  { q: 'x'.repeat(201) },
  { agentId: '1' },
])('drops nonsense %# and keeps the rest', (nonsense) => {
  expect(readFilters({ saleType: '2', ...nonsense })).toEqual({ saleType: 2 });
});
