import {
  fakeApi,
  inTurn,
  OFFLINE,
  pageOf,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import remote from './remote';

const OFF = { isTicked: false, state: 'off', byApi: false, at: null, problems: [] };
const listing = (changes = {}, id = 7) => ({
  id,
  reference: `DM-${id}`,
  name: '<b>Marina</b>',
  picture: null,
  placements: ['property-finder', 'bayut', 'dubizzle'].map((portal) => ({
    portal,
    ...OFF,
    ...changes[portal],
  })),
});
const connection = (kind, changes = {}) => ({
  kind,
  hookUrl: `https://panel.example.com/${kind}`,
  isConnected: false,
  activities: [],
  ...changes,
});

function open(routes, params = {}, host = {}) {
  const api = fakeApi({
    'PUT /api/portals/ticks': { listings: 1 },
    ...routes,
  });
  return { api, ...renderView(remote.views['portals'], { params, ...host }) };
}
const press = async (name, role = 'button') =>
  fireEvent.click(await screen.findByRole(role, { name }));
const bodies = (api, route) => api.sent(route).map(({ body }) => body);

it('offers to try again, and then says that there is nothing to list', async () => {
  open({ 'GET /api/portals/listings': inTurn(OFFLINE, pageOf([])) });
  await press('Retry');
  expect(await screen.findByText('No listings yet')).toBeVisible();
});

it("shows a firm's agent their listings, what to mend, and no keys", async () => {
  const problems = [{ message: 'It needs a price.', field: 'amount' }];
  const { host } = open(
    {
      'GET /api/portals/listings': pageOf([
        listing({ bayut: { isTicked: true, state: 'held', problems } }),
      ]),
    },
    { tab: 'connections' },
    { grants: ['sell'] },
  );
  await press('Fix: It needs a price.');
  expect(host.navigation.openSection).toHaveBeenCalledWith('admin-reviewed', {
    edit: 7,
    field: 'amount',
  });
  expect(screen.getByText('<b>Marina</b>')).toBeVisible();
  expect(screen.queryByRole('tab')).toBeNull();
});

it('takes a tick back if it was not stored', async () => {
  open({
    'GET /api/portals/listings': pageOf([listing()]),
    'PUT /api/portals/ticks': refusal(404, 'Property not found'),
  });
  await press('Bayut', 'checkbox');
  await screen.findByText('Property not found');
  await waitFor(() => expect(screen.getByRole('checkbox', { name: 'Bayut' })).not.toBeChecked());
});

it('asks before a tick spends credits', async () => {
  const { api } = open({
    'GET /api/portals/listings': pageOf([listing({ 'property-finder': { byApi: true } })]),
  });
  await press('Property Finder', 'checkbox');
  await screen.findByText('Publishing spends Property Finder credits.');
  expect(api.sent('PUT /api/portals/ticks')).toEqual([]);
  await press('Publish');
  await waitFor(() =>
    expect(bodies(api, 'PUT /api/portals/ticks')).toEqual([
      { listings: [7], portals: { 'property-finder': true } },
    ]),
  );
});

it('changes one portal for several listings, and leaves the others', async () => {
  const api = fakeApi({
    'POST /api/portals/listings/find': [
      listing({ bayut: { isTicked: true, state: 'out' } }),
      listing({}, 8),
    ],
    'PUT /api/portals/ticks': { listings: 2 },
  });
  const onClose = jest.fn();
  renderView(remote.slots['listing-portals'], { props: { listingIds: [7, 8], onClose } });
  await screen.findByText('Ticked: 1. Out: 1. Not ready to go: 0.');
  fireEvent.click(
    within(screen.getByRole('radiogroup', { name: 'Bayut' })).getByLabelText('Untick'),
  );
  await press('Save');
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(bodies(api, 'PUT /api/portals/ticks')).toEqual([
    { listings: [7, 8], portals: { bayut: false } },
  ]);
});

it("shows a connection's failure, and does not call a failed test a success", async () => {
  const activities = [
    {
      activity: 'pull',
      succeededAt: null,
      failure: 'The key has expired.',
      failedAt: '2027-01-05T08:00:00Z',
    },
  ];
  open(
    {
      'GET /api/agency/portals': {
        connections: [connection('bayut', { isConnected: true, hasApiKey: true, activities })],
      },
      'POST /api/agency/portals/connections/bayut/test': { failure: 'Still expired.' },
    },
    { tab: 'connections' },
  );
  expect(await screen.findByText(/The key has expired/)).toBeVisible();
  expect(screen.getByText('Needs attention')).toBeVisible();
  await press('Test');
  await screen.findByText('Still expired.');
  expect(screen.queryByText('The portal accepted the key')).toBeNull();
});

it('keeps typed keys when the server refuses them', async () => {
  const errors = [{ field: 'apiSecret', message: 'Give the API key and its secret.' }];
  open(
    {
      'GET /api/agency/portals': { connections: [connection('property-finder')] },
      'PUT /api/agency/portals/connections/property-finder': refusal(
        400,
        errors[0].message,
        errors,
      ),
    },
    { tab: 'connections' },
  );
  await press('Connect');
  fireEvent.change(screen.getByLabelText('API key'), { target: { value: 'typed' } });
  await press('Save');
  await screen.findByText(errors[0].message);
  expect(screen.getByLabelText('API key')).toHaveValue('typed');
});
