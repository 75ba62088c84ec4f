import { presentAddress, queryString, sectionsFor } from './sections';

it("builds a role's menu from the live releases, in order", () => {
  const releases = [
    {
      name: 'a',
      sections: [
        { id: 'last', order: 90, roles: [5] },
        { id: 'queue', order: 1, roles: [1] },
      ],
    },
    { name: 'b', sections: [{ id: 'first', order: 10, roles: [4, 5] }] },
  ];
  expect(sectionsFor(releases, 5).map(({ id, release }) => `${release.name}/${id}`)).toEqual([
    'b/first',
    'a/last',
  ]);
  expect(sectionsFor(releases, undefined)).toEqual([]);
});

it('keeps typed text as one parameter, and drops empty ones', () => {
  expect(queryString({ q: 'a&section=b', page: undefined, tab: '' })).toBe('?q=a%26section%3Db');
});

it('leads a link to a former section to its heir, unless that section still exists', () => {
  const heir = { id: 'mine', formerIds: { stock: { of: 'firm' } } };
  expect(presentAddress('?section=stock&q=R1', [heir])).toBe('?section=mine&q=R1&of=firm');
  expect(presentAddress('?section=stock', [heir, { id: 'stock' }])).toBe('?section=stock');
  expect(presentAddress('?section=constructor', [heir])).toBe('?section=constructor');
});
