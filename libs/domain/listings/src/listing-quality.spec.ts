import { listingQuality } from './listing-quality';

const quality = (listing) => listingQuality(listing, new Date('2027-06-05T08:00:00Z'));
const photos = (count, type = 'image') => Array.from({ length: count }, () => ({ type }));

it('finds nothing met in an empty form', () => {
  expect(new Set(Object.values(quality({}).met))).toEqual(new Set([false]));
});

it.each([
  ['title', { name: ` ${'x'.repeat(29)} ` }, false],
  ['title', { name: 'x'.repeat(30) }, true],
  ['title', { name: '🏠'.repeat(50) }, true],
  ['title', { name: 'x'.repeat(51) }, false],
  ['description', { description: `<p><strong>${'x'.repeat(749)}</strong></p>` }, false],
  ['description', { description: `<p>${'x'.repeat(748)}</p><p>x</p>` }, true],
  ['description', { description: `<p>${'&amp;'.repeat(2000)}</p>` }, true],
  ['description', { description: 'x'.repeat(2001) }, false],
  ['photos', { mainImageURL: 'a', propertyMedia: photos(4) }, true],
  ['photos', { propertyMedia: [...photos(4), ...photos(1, 'video')] }, false],
  ['pin', { latitude: 0 }, true],
  ['permit', { permitAuthority: 'EXEMPT' }, true],
  ['permit', { permitNumber: '1', permitExpiry: '2027-06-04' }, false],
  ['floorPlan', { floorPlanImageURL: 'a' }, true],
])('judges the %s of case %#', (point, listing, isMet) => {
  expect(quality(listing).met[point]).toBe(isMet);
});
