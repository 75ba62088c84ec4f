import {
  click,
  fakeApi,
  inTurn,
  OFFLINE,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import remote from '../remote';

beforeEach(() => (location.hash = '#the-token.'));

it.each([
  ['owner-report', 'GET /api/links/report'],
  ['identity', 'GET /api/links/identity'],
])('tells a lost connection from an ended link on the %s page', async (page, route) => {
  const api = fakeApi({ [route]: inTurn(OFFLINE, refusal(404)) });
  renderView(remote.views[page]);
  await click(await screen.findByText('Retry'));
  expect(await screen.findByText('This link no longer works')).toBeVisible();
  expect(api.sent(route)[0].headers['link-token']).toBe('the-token');
});
