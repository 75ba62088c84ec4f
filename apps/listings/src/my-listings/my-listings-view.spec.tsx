import { click, inTurn, pageOf, refusal, renderView } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import remote from '../remote';
import { listingsServer } from '../testing/fake-listings';

const SALE = {
  id: 1,
  reference: 'MAR-1',
  name: 'Marina two-bed',
  address: 'Princess Tower, Dubai Marina',
  picture: null,
  numOfBedrooms: 2,
  landArea: 1200,
  amount: 2_000_000,
  saleTypeId: 1,
  state: 'public',
  availability: 'available',
  pendingEdit: null,
  permitProblem: null,
  viewCount: 7,
  leadCount: 2,
  daysListed: 10,
};
const RENTAL = {
  ...SALE,
  id: 2,
  reference: 'JVC-2',
  amount: 60_000,
  saleTypeId: 2,
  pendingEdit: { isRejected: false, amount: 50_000 },
};
const ON_REQUEST = { ...SALE, id: 3, reference: 'ASK-3', amount: 0 };
const [LIST, PRICES, MARKS] = [
  'GET /api/property/mine',
  'PUT /api/property/prices',
  'PUT /api/property/availability',
];

function open(routes = {}, params = {}) {
  const outcome = { changed: 0, waiting: 2, unchanged: 0 };
  const api = listingsServer({
    [LIST]: pageOf([SALE, RENTAL, ON_REQUEST]),
    [PRICES]: outcome,
    [MARKS]: outcome,
    ...routes,
  });
  return { api, ...renderView(remote.views['my-listings'], { params }) };
}

const press = async (text) => click((await screen.findAllByText(text)).at(-1));
const use = async (label) => click(await screen.findByLabelText(label));
const type = async (label, value) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });

it('shows what it understood of a search, and takes out the part that is removed', async () => {
  const { api, host } = open(
    {},
    { q: 'studio for rent under 60k JVC', state: 'public', sort: 'nonsense' },
  );
  await screen.findByText('3 properties');
  expect(
    [...screen.getByLabelText('Filters in force').children].map(({ textContent }) => textContent),
  ).toEqual([
    'Studio',
    'For rent',
    expect.stringMatching(/^Price: up to AED.60,000$/),
    'Jumeirah Village Circle (JVC)',
    'Public',
  ]);
  await use('Remove For rent');
  expect(host.navigation.params.q).toBe('studio under 60k JVC');
  await waitFor(() =>
    expect(api.sent(LIST).at(-1).params).toMatchObject({
      q: 'studio under 60k JVC',
      state: 'public',
      sort: 'days',
    }),
  );
});

it('keeps filters in the address, and applies none while one cannot be read', async () => {
  const { host } = open({}, { page: 2, maxLeads: 0 });
  await press('Filters');
  await type('Price, up to', 'cheap');
  await press('Apply');
  await screen.findByText(/^Enter a number from/);
  await type('Price, up to', '1.5m');
  await press('Apply');
  await waitFor(() =>
    expect(host.navigation.params).toEqual({ maxPrice: '1500000', maxLeads: '0' }),
  );
});

it('lowers a selection by a percentage, from any price in review, and keeps it live', async () => {
  const { api } = open();
  await press('Select all');
  await press('Change price');
  await type('Percentage', '5');
  expect(screen.getByText(/^Left as they are.*1$/)).toBeInTheDocument();
  expect(screen.getByText(/must match the permit/)).toBeInTheDocument();
  await press('Send for review');
  await screen.findByText('New prices in review, beside the approved ones: 2.');
  expect(api.sent(PRICES)[0].body).toEqual({
    keepLive: true,
    listings: [
      { id: 1, from: 2_000_000, amount: 1_900_000 },
      { id: 2, from: 50_000, amount: 47_500 },
    ],
  });
  await waitFor(() => expect(screen.queryByLabelText('Selection')).toBeNull());
});

it('sends no price that it cannot read, and keeps what was typed when one is refused', async () => {
  const { api } = open({ [PRICES]: refusal(409, 'The price has moved.') });
  await use(/Change the price of MAR-1/);
  await type('New price (AED)', 'less');
  await press('Send for review');
  await screen.findByText('Enter a number that leaves a price above zero.');
  expect(api.sent(PRICES)).toEqual([]);

  await type('New price (AED)', '1.9m');
  await press('Send for review');
  await screen.findByText('The price has moved.');
  expect(screen.getByLabelText('New price (AED)')).toHaveValue('1.9m');
});

it('guards a typed price against leaving and Escape, and asks about an unlikely one', async () => {
  const { api, host } = open();
  await use(/Change the price of MAR-1/);
  await screen.findByLabelText('New price (AED)');
  expect(host.guardLeave).not.toHaveBeenCalled();
  await type('New price (AED)', '2,5');
  expect(host.guardLeave).toHaveBeenCalled();
  fireEvent.keyDown(screen.getByLabelText('New price (AED)'), { key: 'Escape', keyCode: 27 });
  await press('Keep editing');

  await press('Send for review');
  await screen.findAllByText('Is the price only AED 2.5?');
  await press('Correct it');
  expect(api.sent(PRICES)).toEqual([]);
  expect(screen.getByLabelText('New price (AED)')).toBeInTheDocument();
});

it('marks a sale as sold and a rental as rented', async () => {
  const { api } = open();
  await use('Select MAR-1');
  await use('Select JVC-2');
  for (const text of ['Mark as', 'Sold or rented', 'Apply']) await press(text);
  await screen.findByText(/^Availability changed/);
  expect(api.sent(MARKS)[0].body.listings).toEqual([
    { id: 1, availability: 'sold' },
    { id: 2, availability: 'rented' },
  ]);
});

it("shows the prices in a listing's history, and nothing else of it", async () => {
  const event = (field, pendingEdit) => ({
    pendingEdit,
    createdAt: '2026-03-14T08:00:00Z',
    changes: [{ field, before: 2_100_000, after: 2_000_000 }],
  });
  open({ 'GET /api/property/1/history': [event('amount', 'reviewed'), event('deposit', 'sent')] });
  await use('Actions for MAR-1');
  await press('Price history');
  expect((await screen.findByText('Approved')).closest('li')).toHaveTextContent(
    /2,100,000.*2,000,000/,
  );
  expect(screen.queryByText(/^Sent for review/)).toBeNull();
});

it('offers a retry after a failure, and the next step when there is nothing', async () => {
  const { host } = open({ [LIST]: inTurn(refusal(503, 'Busy'), pageOf([])) }, { q: 'villa' });
  await press('Retry');
  await press('Clear the search and filters');
  await press('Add New Property');
  expect(host.navigation.openSection).toHaveBeenCalledWith('add-property');
});
