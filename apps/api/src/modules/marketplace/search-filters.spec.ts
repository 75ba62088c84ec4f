import { findArea } from '@agent-panel/domain/core';
import { filtersOf, readSearch, yearlyRent } from '@agent-panel/domain/listings';
import fc from 'fast-check';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const SEED = 24;
const [BUSINESS_BAY, JVC, MARINA] = [3, 4, 5];
const oneOf = fc.constantFrom;

// The titles and addresses say other things than the fields do, as real adverts' often do.
const homes = fc.sample(
  fc.record({
    name: oneOf(
      'Like a 3 bed villa',
      'Marina view, 2 bed feel',
      'Furnished studio for rent',
      'Quay',
    ),
    address: oneOf('Marina Heights 3', 'Plot 130000', 'Oak House, JVC Road'),
    areaId: oneOf(BUSINESS_BAY, JVC, MARINA),
    categoryId: oneOf(1, 2, 3),
    furnishingId: oneOf(1, 2, 3),
    numOfBedrooms: fc.integer({ min: 0, max: 4 }),
    numOfBathrooms: fc.integer({ min: 1, max: 3 }),
    landArea: oneOf(500, 1200, 3000),
    amount: oneOf(0, 9000, 120_000, 900_000, 2_500_000),
    rentalPeriod: oneOf(null, null, 'year', 'month'),
  }),
  { seed: SEED, numRuns: 60 },
);
const byId = new Map();

beforeAll(async () => {
  for (const home of homes) {
    const { areaId, categoryId, furnishingId, ...fields } = home;
    const { id } = await addPublicListing(site, {
      ...fields,
      area: { id: areaId },
      propertyCategory: { id: categoryId },
      propertyFurnishingStatus: { id: furnishingId },
      saleType: { id: home.rentalPeriod ? 2 : 1 },
    });
    byId.set(id, home);
  }
});

const within = (value, { min = 0, max = Infinity }) => value >= min && value <= max;

function textOf({ name, address, areaId }) {
  const area = findArea(areaId);
  return [name, address, area.name, area.emirate, ...area.shortForms].join('\n').toLowerCase();
}

const HOLDS = {
  bedrooms: (home, term) => within(home.numOfBedrooms, term),
  bathrooms: (home, term) => within(home.numOfBathrooms, term),
  size: (home, term) => within(home.landArea, term),
  price: ({ amount, rentalPeriod }, term) =>
    amount > 0 &&
    within(yearlyRent(amount, rentalPeriod), term) &&
    (rentalPeriod !== null || !term.isYearly),
  offer: (home, { offer }) => (home.rentalPeriod !== null) === (offer === 'rent'),
  category: (home, { id }) => home.categoryId === id,
  furnishing: (home, { id }) => home.furnishingId === id,
  area: (home, { ids }) => ids.includes(home.areaId),
  word: (home, { text }) => textOf(home).includes(text),
};

const PHRASES =
  `3 bed|2 bedroom|studio|2+ beds|غرفتين|2 bath|villa|townhouses|شقة|for rent|to buy|marina
  |in JVC|المارينا|furnished|unfurnished|under 130k|not more than 1m|over 500k|130000|10k a month
  |بأقل من 130 ألف|1000 sqft|looking for a|heights|quay|view|helipad|dubai|.`.split(/\s*\|/);

it('finds exactly the listings that meet every filter that is shown', async () => {
  const searches = fc.record({
    phrases: fc.shuffledSubarray(PHRASES, { minLength: 1, maxLength: 4 }),
    area: oneOf(undefined, undefined, JVC),
  });
  let withResults = 0;
  await fc.assert(
    fc.asyncProperty(searches, async ({ phrases, area }) => {
      const query = new URLSearchParams({ q: phrases.join(' '), size: 100, ...(area && { area }) });
      const { body } = await site.call(null, `GET /api/public/properties?${query}`);
      const shown = filtersOf(readSearch(body.searchedFor));
      const meetsAll = (home) =>
        home.areaId === (area ?? home.areaId) &&
        shown.every((terms) => terms.some((term) => HOLDS[term.kind](home, term)));

      const expected = [...byId].filter(([, home]) => meetsAll(home)).map(([id]) => id);
      expect(new Set(body.content.map(({ id }) => id))).toEqual(new Set(expected));
      if (expected.length > 0) withResults += 1;
    }),
    { seed: SEED, numRuns: 250 },
  );
  expect(withResults).toBeGreaterThan(150);
});

it("places a listing with no community by its address, but not by a tower's name or in another emirate", async () => {
  for (const address of ['Oak House, Al Karama', 'Al Karama, Ajman', 'Karama Court, Dunes'])
    await addPublicListing(site, { name: address, address, area: null });
  const { body } = await site.call(null, 'GET /api/public/properties?q=karama');
  expect(body.content.map(({ name }) => name)).toEqual(['Oak House, Al Karama']);
});
