import { fakeApi, renderView } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import remote from '../remote';

const listing = {
  id: 1,
  name: 'Flat',
  amount: 10_000,
  propertyMedia: [],
  saleType: { id: 2 },
  rentalPeriod: 'month',
};
const home = (perSqft) => ({
  on: '2026-11-02',
  area: 'Dubai Marina',
  beds: 2,
  size: 1000,
  perSqft,
});

function show(guide) {
  location.hash = '#the-token.';
  fakeApi({
    'GET /api/links/report': {
      ...{
        listing,
        isPublic: true,
        agent: { name: 'Rana' },
        expiresAt: '2027-03-01T00:00:00.000Z',
      },
      ...{ totals: {}, viewings: [], offers: [], prices: [], proposal: null },
      priceGuide: { perSqft: 120, asking: [], won: [], ...guide },
    },
  });
  renderView(remote.views['owner-report']);
}

it("gives the count, the dates and the range, by a year's rent", async () => {
  show({ won: [home(110), home(95), home(100)] });
  expect(await screen.findByRole('region', { name: 'Deals that we closed' })).toHaveTextContent(
    /\(3\): AED.95 to AED.110 per sqft \/ year.*2 Nov 2026/,
  );
  expect(screen.queryByRole('region', { name: 'Our asking prices' })).toBeNull();
});

it('says so when there are too few', async () => {
  show({});
  expect(await screen.findByText(/too few similar properties/)).toBeVisible();
});
