import { summariseRatings } from '@agent-panel/domain/core';
import {
  choose,
  fakeApi,
  inTurn,
  pageOf,
  press,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { screen, waitFor, within } from '@testing-library/react';
import remote from './remote';

jest.mock('./editor/address-input', () => ({ AddressInput: () => null }));

const REVIEWS = 'GET /api/auth/common/reviews';
const PROFILE = { id: 1, loginId: 1, roleId: 5, name: 'Amal', areas: [], languages: [] };
const ALL = Array.from({ length: 12 }, (_, index) => ({
  reviewId: index + 1,
  authorName: `Client ${index + 1}`,
  ratingCount: 5,
  review: 'Helpful.',
  likes: 0,
  isLiked: false,
  createdAt: '2026-12-01T08:00:00.000Z',
}));

function reviews({ params }) {
  if (params.search.includes('rating==1')) return pageOf([]);
  const [number, size] = [Number(params.page), Number(params.size)];
  const content = ALL.slice(number * size, (number + 1) * size);
  return pageOf(content, { number, size, totalElements: 12, totalPages: Math.ceil(12 / size) });
}

function open(routes) {
  fakeApi({
    'GET /api/profile': { data: { profile: PROFILE } },
    [`${REVIEWS}/summary`]: summariseRatings([{ rating: 5, count: 12 }]),
    [REVIEWS]: reviews,
    ...routes,
  });
  renderView(remote.views.profile);
}

it('gives the status of a profile that failed to load, and retries', async () => {
  open({ 'GET /api/profile': inTurn(refusal(503), { data: { profile: PROFILE } }) });
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to load profile: 503');
  await press('Retry');
  await screen.findByRole('button', { name: 'Edit Profile' });
});

it('recovers from a failure to load reviews', async () => {
  open({ [REVIEWS]: inTurn(refusal(500), reviews) });
  expect(await screen.findByRole('alert')).toHaveTextContent('Unable to Load Reviews');
  await press('Retry');
  expect(await screen.findAllByRole('article')).toHaveLength(3);
});

it('pages all the reviews, and says when a filter leaves none', async () => {
  open();
  await press('View all reviews (12)');
  const dialog = within(await screen.findByRole('dialog'));
  expect(await dialog.findAllByRole('article')).toHaveLength(10);
  await press('Page 2');
  await waitFor(() => expect(dialog.getAllByRole('article')).toHaveLength(2));
  await choose('Filter by rating', '1 star');
  await dialog.findByText('No reviews found matching your criteria');
});

it('says when a like was not saved', async () => {
  open({ 'PUT /api/auth/common/reviews/1/like': refusal(500) });
  const [first] = await screen.findAllByRole('article');
  await press(/Like/, { inside: first });
  await screen.findByText('Your like could not be saved');
  expect(within(first).getByRole('button', { pressed: false })).toHaveTextContent('0');
});

it("shows a developer their own kind of profile, with no clients' reviews", async () => {
  open({ 'GET /api/profile': { data: { profile: { ...PROFILE, roleId: 3 } } } });
  await screen.findByText('Property Developer');
  expect(screen.getByText('Contact first name')).toBeInTheDocument();
  expect(screen.queryByRole('heading', { name: 'Client Reviews' })).toBeNull();
});
