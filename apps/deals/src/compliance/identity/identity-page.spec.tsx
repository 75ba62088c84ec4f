import { click, fakeApi, inTurn, OFFLINE, renderView } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import remote from '../../remote';

const SEND = 'PUT /api/links/identity';

it('keeps what a client typed through a lost connection, and answers nothing for them', async () => {
  location.hash = '#the-token';
  const api = fakeApi({
    'GET /api/links/identity': {
      agent: { id: 1, name: 'Sara', phone: null },
      expiresAt: '2030-01-01',
    },
    [SEND]: inTurn(OFFLINE, {}),
  });
  renderView(remote.views['identity']);
  fireEvent.change(await screen.findByLabelText('Full name'), {
    target: { value: 'Odile Farrow' },
  });
  await click(screen.getByText('Send'));
  await screen.findByRole('alert');
  expect(screen.queryByText(/Thank you/)).toBeNull();

  await click(screen.getByText('Send'));
  expect(await screen.findByText(/Thank you/)).toBeVisible();
  expect(api.sent(SEND)[1].body).toEqual({ legalName: 'Odile Farrow', beneficialOwners: [] });
});
