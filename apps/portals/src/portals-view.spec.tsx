import {
  click,
  fakeApi,
  inTurn,
  OFFLINE,
  pageOf,
  press,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import remote from './remote';

const OFF = { isTicked: false, state: 'off', byApi: false, at: null, problems: [], changes: [] };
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
    'GET /api/portals/causes': [],
    ...routes,
  });
  return { api, ...renderView(remote.views['portals'], { params, ...host }) };
}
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
    back: 'tab=connections&section=portals',
  });
  expect(screen.getByText('<b>Marina</b>')).toBeVisible();
  expect(screen.queryByRole('tab')).toBeNull();
});

it('takes a tick back if it was not stored', async () => {
  open({
    'GET /api/portals/listings': pageOf([listing()]),
    'PUT /api/portals/ticks': refusal(404, 'Property not found'),
  });
  await press('Bayut', { role: 'checkbox' });
  await screen.findByText('Property not found');
  await waitFor(() => expect(screen.getByRole('checkbox', { name: 'Bayut' })).not.toBeChecked());
});

it('asks before a tick spends credits', async () => {
  const { api } = open({
    'GET /api/portals/listings': pageOf([listing({ 'property-finder': { byApi: true } })]),
  });
  await press('Property Finder', { role: 'checkbox' });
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
  await click(within(screen.getByRole('radiogroup', { name: 'Bayut' })).getByLabelText('Untick'));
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
      'POST /api/agency/portals/connections/bayut/test': { failure: 'Still expired.', steps: [] },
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

const byApi = (changes) =>
  pageOf([
    listing({ 'property-finder': { isTicked: true, byApi: true, state: 'paused', ...changes } }),
  ]);

it('says that a mend awaits approval, in place of Fix', async () => {
  const problems = [{ message: 'It needs a size.', field: 'landArea', awaitsReview: true }];
  open({ 'GET /api/portals/listings': byApi({ state: 'held', problems }) });
  expect(await screen.findByText(/Its mend is waiting for approval/)).toBeVisible();
  expect(screen.queryByRole('button', { name: /^Fix/ })).toBeNull();
});

it('lists the listings of a cause', async () => {
  const { host } = open({
    'GET /api/portals/listings': pageOf([listing()]),
    'GET /api/portals/causes': [{ cause: 'size', message: 'It needs a size.', listings: 12 }],
  });
  await press('12 It needs a size.');
  expect(host.navigation.setParams).toHaveBeenCalledWith({
    cause: 'size',
    show: 'held',
    page: undefined,
  });
});

it("shows what would change before it replaces the portal's advert", async () => {
  const route = 'PUT /api/portals/listings/7/replacement';
  const { api } = open({
    'GET /api/portals/listings': byApi({
      changes: [{ label: 'Title', before: 'Theirs', after: 'Ours' }],
    }),
    [route]: {},
  });
  await press('See What Would Change');
  expect(await screen.findByRole('dialog')).toHaveTextContent(
    'TitleAt the portal: TheirsFrom here: Ours',
  );
  expect([api.sent(route), screen.queryByRole('button', { name: 'Publish' })]).toEqual([[], null]);
  await press('Replace');
  await waitFor(() => expect(api.sent(route)).toHaveLength(1));
});

const CONNECTED = {
  'GET /api/agency/portals': {
    connections: [
      connection('property-finder', { isConnected: true, hasApiKey: true, hasAdverts: true }),
    ],
  },
};

it('checks the set-up step by step, and again once a place is picked', async () => {
  const steps = (findings) => ({
    failure: null,
    steps: [
      { step: 'key', findings: [] },
      { step: 'places', findings },
    ],
  });
  const { api } = open(
    {
      ...CONNECTED,
      'POST /api/agency/portals/connections/property-finder/test': inTurn(
        steps([{ message: 'Ghoroob 4 was not found.', listingId: 7 }]),
        steps([]),
      ),
      'GET /api/portals/places': [{ id: 62, name: 'Ghoroob, Mirdif, Dubai' }],
      'PUT /api/portals/listings/7/place': {},
    },
    { tab: 'connections' },
  );
  await press('Test');
  await press('Pick the Place');
  fireEvent.change(await screen.findByRole('searchbox'), { target: { value: 'Ghor' } });
  await press('Ghoroob, Mirdif, Dubai', { role: 'radio' });
  await press('Use This Place');
  await waitFor(() =>
    expect(screen.getByRole('list', { name: 'Setting up' })).toHaveTextContent(
      /Places matchedDone$/,
    ),
  );
  expect(bodies(api, 'PUT /api/portals/listings/7/place')).toEqual([{ id: 62 }]);
});

it('offers to take the adverts down on disconnecting', async () => {
  const route = 'DELETE /api/agency/portals/connections/property-finder';
  const { api } = open({ ...CONNECTED, [route]: {} }, { tab: 'connections' });
  await press('Disconnect');
  await press('Take its adverts down first', { role: 'checkbox' });
  await click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Disconnect' }));
  await screen.findByText('It disconnects once its adverts are down');
  expect(api.sent(route)[0].params).toEqual({ takeDown: 'true' });
});
