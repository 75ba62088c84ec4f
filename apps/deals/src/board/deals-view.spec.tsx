import {
  click,
  fakeApi,
  inTurn,
  OFFLINE,
  pageOf,
  press,
  refusal,
  renderView,
  typeIn,
} from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import remote from '../remote';

const DEAL = {
  ...{
    id: 7,
    version: 3,
    stage: 'offer',
    listingName: '<b>Marina</b> two-bed',
    reference: 'R-1',
    isRental: false,
    kind: 'resale',
    ownerFeePercent: 0,
  },
  ...{
    inquiryId: 4,
    clientName: 'Rana',
    agentId: 1,
    agentName: 'Me',
    lostReason: null,
    closedOn: null,
    paidOn: null,
  },
  ...{
    price: 2_000_000,
    feePercent: 2,
    minimumFee: null,
    vatPercent: 5,
    coBrokerName: null,
    coBrokerPercent: 50,
    agentPercent: 50,
  },
  commission: { fee: 40_000, vat: 2000, coBroker: 20_000, agent: 10_000, firm: 10_000 },
  offers: [],
  canSettle: true,
};
const boardOf = (...deals) =>
  ['offer', 'agreed'].map((stage) => ({
    stage,
    deals: pageOf(deals.filter((deal) => deal.stage === stage)),
  }));

it('offers to try again, and then says what comes first', async () => {
  fakeApi({ 'GET /api/deals/board': inTurn(OFFLINE, boardOf()) });
  renderView(remote.views['deals']);
  await click(await screen.findByText('Retry'));
  expect(await screen.findByText('No deals yet')).toBeVisible();
});

it('moves a deal from the version that is shown, and says so only if that was stored', async () => {
  const api = fakeApi({
    'GET /api/deals/board': boardOf(DEAL),
    'PUT /api/deals/7/stage': refusal(409, 'It has changed.'),
  });
  renderView(remote.views['deals']);
  const card = await screen.findByLabelText(DEAL.listingName);
  await click(within(card).getByText('Move to Agreed'));

  expect(await screen.findByText('It has changed.')).toBeInTheDocument();
  expect(screen.queryByText('Moved to Agreed')).toBeNull();
  expect(api.sent('PUT /api/deals/7/stage')).toMatchObject([
    { body: { stage: 'agreed', version: 3 } },
  ]);
});

it('shows a move at once, and takes it back if the network is down', async () => {
  const answer = {};
  const api = fakeApi({
    'GET /api/deals/board': inTurn(boardOf(DEAL), OFFLINE),
    'PUT /api/deals/7/stage': () => new Promise((resolve) => (answer.give = resolve)),
  });
  const cardIn = (name) => within(screen.getByRole('region', { name })).queryByRole('article');
  renderView(remote.views['deals']);
  await press('Move to Agreed');
  await waitFor(() => expect(api.sent('PUT /api/deals/7/stage')).toHaveLength(1));
  await waitFor(() => expect(cardIn('Agreed')).not.toBeNull());
  expect(cardIn('Offer')).toBeNull();

  answer.give(OFFLINE);
  await waitFor(() => expect(cardIn('Offer')).not.toBeNull());
  expect(cardIn('Agreed')).toBeNull();
});

it('sends only the terms that were changed, keeps them after a failure, and tells the other apps', async () => {
  const api = fakeApi({
    'GET /api/deals/board': boardOf(DEAL),
    'GET /api/deals/7': DEAL,
    'GET /api/deals/7/money': { supplier: {}, instalments: [], shares: [], received: {} },
    'PATCH /api/deals/7': OFFLINE,
  });
  const { host } = renderView(remote.views['deals'], { params: { deal: 7 } });
  await click(await screen.findByText('Edit Terms'));
  fireEvent.change(await screen.findByLabelText('Fee, %'), { target: { value: '1.5' } });

  api.routes['GET /api/deals/7'] = OFFLINE;
  await click(screen.getByText('Save'));
  await screen.findByText('This could not be loaded');
  expect(screen.getByLabelText('Fee, %')).toHaveValue('1.5');

  Object.assign(api.routes, { 'PATCH /api/deals/7': DEAL, 'GET /api/deals/7': DEAL });
  await click(screen.getByText('Save'));
  await waitFor(() => expect(host.events.emit).toHaveBeenCalledWith('leads.changed'));
  expect(api.sent('PATCH /api/deals/7').at(-1).body).toEqual({ feePercent: 1.5 });
});

it.each([
  [true, /AED.300\.03/, true],
  [false, /AED.100\.01/, false],
])(
  'for a manager (%s), shows %s as earned, and lets the defaults be changed',
  async (isForFirm, earned, canChange) => {
    const none = { deals: 0, agent: 0, firm: 0 };
    const total = { expected: none, paid: none, earned: { deals: 1, agent: 100.01, firm: 200.02 } };
    fakeApi({
      'GET /api/commission': {
        isForFirm,
        total,
        byAgent: [{ ...total, id: 1, name: 'Me' }],
        bySource: [],
      },
      'GET /api/commission/defaults': {
        salePercent: 2,
        rentPercent: 5,
        minimumRentFee: null,
        vatPercent: 5,
        agentPercent: 50,
        canChange,
      },
    });
    renderView(remote.views['deals'], { params: { tab: 'commission' } });
    expect(await screen.findByText(earned)).toBeVisible();
    await screen.findByText('Fee on a sale');
    expect(
      [screen.queryByText('By Agent and Source'), screen.queryByText('Edit')].map(Boolean),
    ).toEqual([isForFirm, canChange]);
  },
);

it("starts a lead's deal from the project that it is about", async () => {
  const api = fakeApi({
    'GET /api/deals': pageOf([]),
    'GET /api/enquiries/4': { aboutProjectId: 2, propertyName: 'Quay' },
    'GET /api/agency/projects': pageOf([]),
    'POST /api/deals': refusal(409, 'Not now.'),
  });
  renderView(remote.slots['lead-deals'], { props: { inquiryId: 4, askedAbout: null } });
  await press('New Deal');
  await typeIn('Building', 'Tower A');
  await typeIn('Unit number', '12');
  await typeIn('Offered price', '1m');
  await press('Add the Deal');
  await screen.findByText('Not now.');
  expect(api.sent('POST /api/deals')[0].body).toEqual({
    ...{ kind: 'off-plan', projectId: 2, inquiryId: 4, price: 1_000_000 },
    unit: { building: 'Tower A', number: '12' },
  });
});
