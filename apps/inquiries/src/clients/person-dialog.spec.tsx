import {
  choose,
  click,
  fakeApi,
  inTurn,
  pageOf,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import remote from '../remote';
import { personPage, RANA } from '../testing/pages';

function open(routes, options) {
  const api = fakeApi({
    'GET /api/contacts': pageOf([]),
    'GET /api/contacts/3/page': personPage(),
    ...routes,
  });
  return { api, ...renderView(remote.views['clients'], options) };
}
const press = async (text) => click(await screen.findByText(text));
const type = async (label, value) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });
const bodies = (api, route) => api.sent(route).map(({ body }) => body);

it('keeps what was typed when adding a client is refused, and then opens them', async () => {
  const { api, host } = open({ 'POST /api/contacts': inTurn(refusal(409, 'Try again.'), RANA) });
  await press('Add Client');
  await type('Name', 'Rana');
  await type('Phone', '050 123 4567');
  await press('Save');
  await screen.findByText('Try again.');
  await press('Save');
  await waitFor(() => expect(host.navigation.params).toEqual({ open: '3' }));
  expect(bodies(api, 'POST /api/contacts')[1]).toMatchObject({
    name: 'Rana',
    phones: ['050 123 4567'],
  });
});

it('sends only what an agent changed, and offers them no other agent', async () => {
  const { api } = open({ 'PATCH /api/contacts/3': RANA }, { params: { open: 3 } });
  await press('Edit');
  await type('Language', 'Arabic');
  expect(screen.queryByLabelText('Responsible agent')).toBeNull();
  await press('Save');
  await screen.findByText('Client saved');
  expect(bodies(api, 'PATCH /api/contacts/3')).toEqual([{ language: 'Arabic' }]);
});

it('lets a manager give a client to an active colleague', async () => {
  const colleagues = [
    { id: 2, name: 'Lina', isActive: true },
    { id: 4, name: 'Gone', isActive: false },
  ];
  const { api } = open(
    { 'PATCH /api/contacts/3': RANA, 'GET /api/agency/colleagues': colleagues },
    { params: { open: 3 }, grants: ['manage-firm'] },
  );
  // As it finishes opening, the first dialog takes the focus, which would close a list in the second.
  await waitFor(() => expect(screen.getByRole('dialog')).toHaveFocus());
  await press('Edit');
  await choose('Responsible agent', 'Lina');
  expect(screen.queryByTitle('Gone')).toBeNull();
  await press('Save');
  await screen.findByText('Client saved');
  expect(bodies(api, 'PATCH /api/contacts/3')).toEqual([{ agentId: 2 }]);
});
