import { ANONYMOUS } from '@agent-panel/api-client';
import {
  fakeApi,
  inTurn,
  pageOf,
  press,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { screen, waitFor, within } from '@testing-library/react';
import remote from './remote';

function open(view, routes) {
  const api = fakeApi({
    'GET /api/auth/common/user-details/*': { data: { name: 'Omar' } },
    ...routes,
  });
  const session = { profile: { id: 1, role: 1 }, credentials: { ...ANONYMOUS } };
  renderView(remote.views[view], { session });
  return api;
}

it.each([
  ['projects', 'GET /api/project/submissions', 'No projects are waiting for you'],
  ['client-reviews', 'GET /api/auth/common/reviews', 'No reviews are waiting for you'],
])('says why %s failed to load, and what an empty list means', async (view, route, empty) => {
  open(view, { [route]: inTurn(refusal(500, 'The database is down.'), pageOf([])) });
  expect(await screen.findByRole('alert')).toHaveTextContent('The database is down.');
  await press('Retry');
  await screen.findByText(empty);
});

it('keeps an account active when its deactivation is refused', async () => {
  const account = { id: 9, name: 'Noor', email: 'noor@example.com', roleId: 5, isActive: true };
  open('accounts', {
    'GET /api/admin/accounts': pageOf([account]),
    'PUT /api/admin/accounts/9/active': refusal(409, 'Not now.'),
  });
  await press('Deactivate');
  await press('Deactivate', { inside: await screen.findByRole('dialog') });
  await screen.findByText('Not now.');
  expect(screen.queryByText('Account deactivated')).toBeNull();
});

it('offers to try again or give up only a job that has failed', async () => {
  const job = { attempts: 8, lastError: 'Timed out', createdAt: '2026-12-01T08:00:00.000Z' };
  const api = open('background-work', {
    'GET /api/admin/jobs': pageOf([
      { ...job, id: 1, title: 'Send mail', nextTryAt: null },
      { ...job, id: 2, title: 'Copy photos', nextTryAt: '2026-12-01T09:00:00.000Z' },
    ]),
    'PUT /api/admin/jobs/1/retry': null,
    'GET /api/admin/backups': { schedule: null, last: null, failure: null, isRunning: false },
  });
  await screen.findByText('Send mail');
  const [failed, waiting] = ['Send mail', 'Copy photos'].map((title) =>
    screen.getByText(title).closest('li'),
  );
  expect(within(waiting).queryByRole('button')).toBeNull();
  await press('Try Again', { inside: failed });
  await waitFor(() => expect(api.sent('PUT /api/admin/jobs/1/retry')).toHaveLength(1));
});

it('shows why the backup failed beside the last good one, and starts another', async () => {
  const state = {
    schedule: { to: '/backups', times: ['02:00'], kept: 7 },
    last: { at: '2026-12-01T08:00:00.000Z', place: '/backups/first' },
    failure: { at: '2026-12-02T08:00:00.000Z', error: 'No space left' },
    isRunning: false,
  };
  const api = open('background-work', {
    'GET /api/admin/jobs': pageOf([]),
    'GET /api/admin/backups': state,
    'PUT /api/admin/backups/next': state,
  });
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /failed on 2 Dec.*No space left.*Last backup: 1 Dec/,
  );
  await press('Back Up Now');
  await waitFor(() => expect(api.sent('PUT /api/admin/backups/next')).toHaveLength(1));
});
