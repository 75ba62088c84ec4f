import {
  click,
  fakeApi,
  inTurn,
  OFFLINE,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import remote from '../remote';

const LISTING = {
  ...{ id: 5, name: 'Lake two-bed', address: 'JLT', amount: 2_000_000, availability: 'available' },
  ...{
    numOfBedrooms: 2,
    numOfBathrooms: null,
    landArea: null,
    mainImageURL: null,
    propertyMedia: [],
  },
};
const shortlistOf = (listing) => ({
  agent: { id: 1, name: 'Demo Agent', phone: null },
  note: null,
  expiresAt: '2027-06-05T10:00:00Z',
  items: [{ listing, reaction: 'liked', wantsViewing: false, comment: null }],
});

beforeEach(() => (location.hash = '#the-token.'));

it.each([['shortlist', 'GET /api/links/shortlist']])(
  'tells a lost connection from an ended link on the %s page',
  async (page, route) => {
    const api = fakeApi({ [route]: inTurn(OFFLINE, refusal(404)) });
    renderView(remote.views[page]);
    await click(await screen.findByText('Retry'));
    expect(await screen.findByText('This link no longer works')).toBeVisible();
    expect(api.sent(route)[0].headers['link-token']).toBe('the-token');
  },
);

it('takes an answer back when it is pressed again, and asks no viewing of a sold home', async () => {
  const route = 'PATCH /api/links/shortlist/properties/5';
  const api = fakeApi({
    'GET /api/links/shortlist': shortlistOf({ ...LISTING, availability: 'sold' }),
    [route]: {},
  });
  renderView(remote.views['shortlist']);
  await click(await screen.findByText('I like it'));
  await screen.findByText('Your agent will see this');
  expect(api.sent(route).map(({ body }) => body)).toEqual([{ reaction: null }]);
  expect(screen.queryByText('Ask for a Viewing')).toBeNull();
});

it('sends a typed comment along with a request for a viewing', async () => {
  const route = 'PATCH /api/links/shortlist/properties/5';
  const api = fakeApi({ 'GET /api/links/shortlist': shortlistOf(LISTING), [route]: {} });
  renderView(remote.views['shortlist']);
  fireEvent.change(await screen.findByLabelText('A comment, or when you are free'), {
    target: { value: 'Saturday at 11' },
  });
  await click(screen.getByRole('button', { name: 'Ask for a Viewing' }));
  await screen.findByText('Your agent will see this');
  expect(api.sent(route)).toMatchObject([
    { body: { wantsViewing: true, comment: 'Saturday at 11' } },
  ]);
});
