import { fakeApi, inTurn, OFFLINE, pageOf, renderView } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import remote from './remote';

it('offers to try again, and then lists the items', async () => {
  fakeApi({ 'GET /api/portals': inTurn(OFFLINE, pageOf([{ id: 1, title: 'First' }])) });
  renderView(remote.views['portals']);
  fireEvent.click(await screen.findByRole('button', { name: 'Retry' }));
  expect(await screen.findByText('First')).toBeVisible();
});
