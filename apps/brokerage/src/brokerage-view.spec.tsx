import {
  click,
  fakeApi,
  inTurn,
  OFFLINE,
  pageOf,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import { periodOf } from '@agent-panel/ui/core';
import remote from './remote';

const member = (id, name) => ({
  id,
  name,
  email: `${id}@example.com`,
  isActive: true,
  role: 'agent',
  isOnDuty: true,
  holds: { listings: 2, leads: 1 },
});
const FIRM = {
  id: 9,
  name: 'Firm',
  unassigned: { listings: 0, leads: 0 },
  unassignedDrafts: 0,
  members: [member(1, 'Leaver')],
};
const TEAM = {
  last: true,
  content: [
    { id: 1, mobile: '+971501234567', brn: '4321', joinDate: '2026-03-04', publicListings: 2 },
  ],
};

it('offers Retry, and reports the references that a removal changed', async () => {
  const api = fakeApi({
    'GET /api/agency/team': TEAM,
    'GET /api/agency': inTurn(OFFLINE, FIRM),
    'POST /api/agency/team/1/remove': {
      listings: 2,
      leads: 1,
      renamed: [{ id: 5, from: 'A1', to: 'A1-2' }],
    },
  });
  renderView(remote.views.brokerage, { params: { tab: 'members' } });
  await click(await screen.findByText('Retry'));
  await click(await screen.findByText('Remove'));
  await click(await screen.findByText('Remove and Hand Over'));

  expect(await screen.findByText('A1 → A1-2')).toBeInTheDocument();
  expect(api.sent('POST /api/agency/team/1/remove')).toMatchObject([{ body: { handOverTo: 9 } }]);
});

it('erases the person who was found, not what has been typed since', async () => {
  const lead = {
    id: 1,
    name: 'Buyer',
    phone: '',
    email: 'a@example.com',
    createdAt: '2026-01-01T08:00:00Z',
  };
  const api = fakeApi({
    'GET /api/agency/team': TEAM,
    'GET /api/agency': FIRM,
    'POST /api/agency/people/find': inTurn(refusal(400, 'Not a phone number.'), {
      people: [{ id: 4, name: 'A. Buyer' }],
      total: 1,
      leads: [lead],
      reviews: [],
      lockedUntil: '2032-01-02',
    }),
    'GET /api/agency/locked-files': pageOf([]),
    'POST /api/agency/people/erase': { leads: 1 },
  });
  renderView(remote.views.brokerage, { params: { tab: 'data' } });
  const type = (value) =>
    fireEvent.change(screen.getByLabelText('Phone or email'), { target: { value } });
  for (const [typed, answer] of [
    ['12', 'Not a phone number.'],
    ['a@example.com', 'Buyer'],
  ]) {
    type(typed);
    await click(screen.getByText('Find'));
    await screen.findByText(answer);
  }
  type('b@example.com');
  await click(screen.getByText('Erase'));
  const dialog = await screen.findByRole('dialog');
  expect(dialog).toHaveTextContent('stay in a locked file until 2 Jan 2032');
  await click(within(dialog).getByText('Erase'));

  expect(await screen.findByText('The person was erased')).toBeInTheDocument();
  expect(api.sent('POST /api/agency/people/erase')).toMatchObject([
    { body: { email: 'a@example.com' } },
  ]);
});

it.each([
  ['week', '2028-02-24', '2028-03-01'],
  ['month', '2028-03-01', '2028-03-01'],
  ['lastMonth', '2028-02-01', '2028-02-29'],
])('takes %s as %s to %s, just after midnight in Dubai', (name, from, to) => {
  expect(periodOf(name, new Date('2028-02-29T20:30:00Z'))).toEqual({ from, to });
});

it("warns that a manager's invitation links end, before taking the role away", async () => {
  const route = 'PATCH /api/agency/team/1';
  const api = fakeApi({
    'GET /api/agency/team': TEAM,
    'GET /api/agency': { ...FIRM, members: [{ ...member(1, 'Boss'), role: 'manager' }] },
    [route]: FIRM,
  });
  renderView(remote.views.brokerage, { params: { tab: 'members' } });
  fireEvent.mouseDown(await screen.findByRole('combobox', { name: 'Role of Boss' }));
  await click(await screen.findByTitle('Agent'));
  await screen.findByText(/invitation links that they sent stop working/);
  expect(api.sent(route)).toEqual([]);
  await click(screen.getByRole('button', { name: 'Change the Role' }));
  await screen.findByText('Saved');
  expect(api.sent(route)).toMatchObject([{ body: { role: 'agent' } }]);
});

it('shows an invitation that was refused as an error, and one whose email bounced', async () => {
  const bounced = {
    id: 1,
    email: 'gone@example.com',
    role: 'agent',
    state: 'waiting',
    isUndelivered: true,
    sentAt: '2027-01-01T08:00:00Z',
  };
  fakeApi({
    'GET /api/agency/team': TEAM,
    'GET /api/agency': FIRM,
    'GET /api/agency/invited': [bounced],
    'PUT /api/agency/invited': [{ email: 'gone@example.com', outcome: 'unavailable', link: null }],
  });
  renderView(remote.views.brokerage, { params: { tab: 'invitations' } });
  await screen.findByText('Email not delivered');
  await click(screen.getByRole('button', { name: 'Invite Again' }));
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Not invitedgone@example.com: Has an account that cannot join',
  );
});

it("shows a member's mobile, BRN, join date and public listings", async () => {
  fakeApi({ 'GET /api/agency': FIRM, 'GET /api/agency/team': TEAM });
  renderView(remote.views.brokerage, { params: { tab: 'members' } });
  expect((await screen.findByText('BRN 4321')).closest('li')).toHaveTextContent(
    /501234567.*Joined 4 Mar 2026.*2 public properties/,
  );
});
