import {
  click,
  fakeApi,
  inTurn,
  OFFLINE,
  pageOf,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { screen, waitFor } from '@testing-library/react';
import remote from './remote';

it.each([
  ['clients', {}, 'GET /api/contacts', pageOf([]), 'No clients yet'],
  ['clients', { tab: 'owners' }, 'GET /api/private-details', pageOf([]), 'No owners yet'],
  ['clients', { tab: 'calls' }, 'GET /api/calls-to-make', pageOf([]), 'Nobody to call'],
  ['viewings', { show: 'tasks' }, 'GET /api/tasks', pageOf([]), 'No open tasks.'],
  ['viewings', { week: 'nonsense' }, 'GET /api/viewings', [], /No viewings this week/],
])(
  'lets %s %j be loaded again, and then shows it empty',
  async (view, params, route, empty, text) => {
    fakeApi({ 'GET /api/tasks': pageOf([]), [route]: inTurn(OFFLINE, empty) });
    renderView(remote.views[view], { params });
    await click(await screen.findByText('Retry'));
    expect(await screen.findByText(text)).toBeVisible();
  },
);

it("leads from a renewal on Today to its listing, and to the next term's deal", async () => {
  fakeApi({
    'GET /api/today': OFFLINE,
    'GET /api/enquiries/weekly': OFFLINE,
    'GET /api/calls-to-make': pageOf([]),
    'GET /api/renewals': pageOf([
      {
        listingId: 5,
        dealId: null,
        name: 'Lake two-bed',
        tenancyEnd: '2020-06-30',
        noticeBy: '2020-04-01',
      },
    ]),
    'POST /api/renewals': { id: 9 },
  });
  const { host } = renderView(remote.slots['today']);
  await click(await screen.findByText('The last day for notice was 1 Apr 2020'));
  expect(host.navigation.openSection).toHaveBeenCalledWith(
    'clients',
    expect.objectContaining({ listing: 5 }),
  );
  await click(screen.getByLabelText('Renew Lake two-bed'));
  await waitFor(() =>
    expect(host.navigation.openSection).toHaveBeenCalledWith('deals', { deal: 9 }),
  );
});

it('gives the search a panel only for what it found', async () => {
  fakeApi({
    'GET /api/contacts': pageOf([{ id: 3, name: 'Rana', phone: null, email: null }]),
    'GET /api/private-details': pageOf([]),
    'GET /api/enquiries/search': pageOf([]),
  });
  const { host } = renderView(remote.slots['search'], { props: { query: 'rana' } });
  await click(await screen.findByText('Rana'));
  expect(host.navigation.openSection).toHaveBeenCalledWith('clients', { open: 3 });
  expect(screen.getAllByRole('heading').map(({ textContent }) => textContent)).toEqual([
    expect.stringContaining('Leads'),
    expect.stringContaining('Clients'),
  ]);
});
