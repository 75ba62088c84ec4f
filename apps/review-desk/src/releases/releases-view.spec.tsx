import {
  click,
  fakeApi,
  inTurn,
  OFFLINE,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { screen, within } from '@testing-library/react';
import remote from '../remote';

let lastId = 0;
const release = (name, hash, state, more = {}) => ({
  id: (lastId += 1),
  name,
  hash,
  state,
  source: 'published',
  createdAt: '2026-12-01T08:00:00.000Z',
  trialFor: [],
  failures: null,
  faults: [],
  ...more,
});

const failures = { loads: 3, renders: 1, lastAt: '2026-12-02T08:00:00.000Z' };
const faults = [
  { stage: 'render', place: 'apps/listings/src/a.tsx:7', component: 'Card', count: 1 },
];
const RELEASES = [
  release('inquiries', 'i1', 'live', { source: 'bundled' }),
  release('listings', 'l3', 'trial', { trialFor: ['agent@example.com'] }),
  release('listings', 'l2', 'live', {
    publishedBy: 'token 1',
    commit: 'a'.repeat(40),
    failures,
    faults,
  }),
  release('listings', 'l1', 'kept'),
  release('profile', 'p1', 'withdrawn'),
  release('review-desk', 'r1', 'live'),
];

const buttonsIn = (element) =>
  [...element.querySelectorAll('button')].map((button) => button.textContent);

it('puts what needs attention first, and offers only what can be done', async () => {
  fakeApi({ 'GET /api/releases': inTurn(OFFLINE, RELEASES) });
  renderView(remote.views.releases);
  await click(await screen.findByRole('button', { name: 'Retry' }));

  const cards = await screen.findAllByRole('region');
  expect(cards.map((card) => [card.getAttribute('aria-label'), ...buttonsIn(card)])).toEqual([
    ['listings', 'Roll Back', 'Withdraw', 'Promote', 'End Trial', 'Promote'],
    ['profile', 'Promote'],
    ['inquiries', 'Withdraw'],
    ['review-desk'],
  ]);
  expect(cards[0]).toHaveTextContent(/By token 1.*Commit a{10}Failures: 3 to load, 1 to render/);
  expect(cards[0]).toHaveTextContent('1× apps/listings/src/a.tsx:7 <Card>');
  expect(cards[0]).toHaveTextContent('Only for agent@example.com');
});

it('names the release that the admin saw, and shows a refusal', async () => {
  const api = fakeApi({
    'GET /api/releases': RELEASES,
    'PUT /api/releases/listings/rollback': refusal(409, 'listings has changed.'),
  });
  renderView(remote.views.releases);
  await click(await screen.findByText('Roll Back'));
  await click(within(await screen.findByRole('dialog')).getByRole('button', { name: 'Roll Back' }));

  expect(await screen.findByText('listings has changed.')).toBeInTheDocument();
  expect(api.sent('PUT /api/releases/listings/rollback')).toMatchObject([
    { params: { hash: 'l2' } },
  ]);
});
