import {
  fakeApi,
  inTurn,
  OFFLINE,
  pageOf,
  press,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { screen, within } from '@testing-library/react';
import remote from './remote';

const REQUESTS = 'GET /api/admin/agent_agency_rs/agent/requests';
const ANSWER = 'PUT /api/admin/agent_agency_rs/update-status';
const INVITATION = {
  id: 4,
  status: 'PENDING',
  requestDate: '2026-12-01T08:00:00.000Z',
  agency: { id: 5, name: 'Lake Realty', isActive: true, serviceAreas: [] },
};

function open(routes, params) {
  const api = fakeApi({
    [REQUESTS]: pageOf([INVITATION]),
    [`${REQUESTS}/4`]: INVITATION,
    'GET /api/profile': { data: { profile: { agency: null } } },
    'GET /api/property/search': pageOf([]),
    ...routes,
  });
  renderView(remote.views.agency, { params });
  return api;
}

const card = () => screen.findByRole('article', { name: 'Lake Realty' });

it.each([
  [{ unknown: true }, 'Invalid response format'],
  [refusal(500), 'Failed to fetch agency requests'],
  [OFFLINE, 'An error occurred while fetching agency requests'],
])('says why the list failed, and loads it on Retry: %j', async (failure, words) => {
  open({ [REQUESTS]: inTurn(failure, pageOf([INVITATION])) });
  expect(await screen.findByRole('alert')).toHaveTextContent(words);
  await press('Retry');
  expect(await card()).toHaveTextContent('Pending');
});

it('leaves an invitation pending when its answer is refused', async () => {
  const api = open({ [ANSWER]: refusal(500, 'Try later.') });
  await press('Reject', { inside: await card() });
  await screen.findByText('Failed to update request status: Try later.');
  expect(api.sent(ANSWER)).toMatchObject([{ params: { relationshipId: '4', status: 'REJECTED' } }]);
  expect(await card()).toHaveTextContent('Pending');
});

it.each([
  [
    { tab: 'accepted' },
    'No accepted invitations found',
    'Invitations will appear here when available',
  ],
  [{ tab: 'all', q: 'nowhere' }, 'No invitations found', 'Try adjusting your search criteria'],
])('says what an empty list means for %j', async (params, title, advice) => {
  open({ [REQUESTS]: pageOf([]) }, params);
  await screen.findByText(title);
  expect(screen.getByRole('tabpanel')).toHaveTextContent(advice);
});

it('says that an agency has no properties', async () => {
  open();
  await press('View', { inside: await card() });
  const dialog = await screen.findByRole('dialog');
  await press('Properties (0)', { role: 'tab', inside: dialog });
  await within(dialog).findByText("This agency doesn't have any active properties listed yet.");
});

it('does not let the agent join an agency that is deactivated', async () => {
  const agency = { ...INVITATION.agency, isActive: false };
  open({ [REQUESTS]: pageOf([{ ...INVITATION, agency }]) });
  const inside = within(await card());
  await inside.findByText('0 Properties');
  expect(inside.getByRole('button', { name: 'Accept' })).toBeDisabled();
  expect(inside.getByRole('button', { name: 'Reject' })).toBeEnabled();
});
