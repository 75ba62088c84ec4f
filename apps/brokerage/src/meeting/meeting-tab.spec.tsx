import { fakeApi, pageOf, press, renderView } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import remote from '../remote';

const COUNTS = { leads: 4, viewings: 1, won: 1, commission: 30_000 };
const FIGURES = { ...COUNTS, missed: 0, response: null, calls: 2, overdue: 0, open: 0 };
const COSTS = { spend: 1000, costPerLead: 250, costPerDeal: 1000 };

function open() {
  const api = fakeApi({
    'GET /api/agency': { id: 9, name: 'Firm', members: [{ id: 2 }] },
    'GET /api/enquiries/sources': { sources: ['Radio'] },
    'GET /api/agency/meeting': {
      month: '2027-06',
      total: { ...FIGURES, ...COSTS, target: 60_000 },
      agents: [{ ...FIGURES, id: 2, name: 'Lina', isMember: true, target: 60_000 }],
      sources: [{ ...COUNTS, ...COSTS, source: 'Radio', campaign: 'Launch' }],
    },
    'GET /api/agency/meeting/list': pageOf([
      { kind: 'lead', id: 7, title: 'Buyer', agentName: 'Lina', at: '2027-06-02', value: null },
    ]),
    'PUT /api/agency/spend': null,
  });
  renderView(remote.views.brokerage);
  return api;
}

it('opens first, and has a list behind each figure but a zero', async () => {
  const api = open();
  await press('Lina, Calls: 2');
  expect(await within(await screen.findByRole('dialog')).findByText('Buyer')).toBeInTheDocument();
  expect(api.sent('GET /api/agency/meeting/list')[0].params).toMatchObject({
    agentId: '2',
    figure: 'calls',
  });
  expect(screen.queryByRole('button', { name: /Missed/ })).toBeNull();
  expect(screen.getByRole('row', { name: /^Lina/ })).toHaveTextContent('60,000 (50%)');
});

it("corrects a campaign's spend, and reads the figures again", async () => {
  const api = open();
  await press('Radio · Launch, Spend, AED: 1,000');
  fireEvent.change(await screen.findByLabelText('Amount (AED)'), { target: { value: '1500' } });
  await press('Save');
  await waitFor(() => expect(api.sent('GET /api/agency/meeting')).toHaveLength(2));
  expect(api.sent('PUT /api/agency/spend')[0].body).toEqual({
    month: '2027-06',
    source: 'Radio',
    campaign: 'Launch',
    amount: 1500,
  });
});
