import {
  click,
  fakeApi,
  inTurn,
  OFFLINE,
  pageOf,
  press,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { screen, waitFor } from '@testing-library/react';
import remote from '../remote';
import { LEAD, TASK, VIEWING } from '../testing/pages';

const listOf = (items) => ({ total: items.length, items });

function show({ leads = [], tasks = [], viewings = [], isOnDuty = null }, routes = {}) {
  const api = fakeApi({
    'GET /api/today': {
      leads: listOf(leads),
      tasks: listOf(tasks),
      viewings: listOf(viewings),
      viewingRequests: [],
      isOnDuty,
    },
    'GET /api/enquiries/weekly': OFFLINE,
    'GET /api/calls-to-make': pageOf([]),
    'GET /api/renewals': pageOf([]),
    ...routes,
  });
  renderView(remote.slots['today']);
  return (route) => api.sent(route).map(({ body }) => body);
}

const CONTACTS = 'POST /api/enquiries/7/contacts';

it('asks how a call went, says when to try again, and takes a correction', async () => {
  const sent = show(
    { leads: [LEAD] },
    { [CONTACTS]: { ...LEAD, followUpAt: '2090-06-05T10:00:00Z' } },
  );
  const call = await screen.findByRole('link', { name: 'Call Rana' });
  call.addEventListener('click', (event) => event.preventDefault());
  await click(call);
  await press('No answer');
  await screen.findByText(/Next try: 5 Jun 2090/);
  await press('Change outcome');
  await press('Spoke');
  await waitFor(() =>
    expect(sent(CONTACTS)).toEqual([
      { kind: 'called', awaitsOutcome: true },
      { kind: 'called', outcome: 'no-answer', corrects: false },
      { kind: 'called', outcome: 'spoke', corrects: true },
    ]),
  );
});

it('still asks after a reload, and again if the answer was not stored', async () => {
  show({ leads: [{ ...LEAD, pendingContact: 'messaged' }] }, { [CONTACTS]: OFFLINE });
  await press('Wrong number');
  await screen.findByText(/This contact was not logged/);
  expect(await screen.findByRole('group', { name: 'How did it go with Rana?' })).toBeVisible();
});

it('brings a task back when its tick fails, and when it is undone', async () => {
  const sent = show({ tasks: [TASK] }, { 'PATCH /api/tasks/5': inTurn(OFFLINE, TASK) });
  await press('Done: Send plans');
  expect(screen.queryByText('Send plans')).toBeNull();
  await press('Done: Send plans');
  await press('Undo');
  await screen.findByRole('button', { name: 'Done: Send plans' });
  expect(sent('PATCH /api/tasks/5').map(({ isDone }) => isDone)).toEqual([true, true, false]);
});

it("has a viewing's unit, keys, Call and directions on its card", async () => {
  const card = {
    name: 'Rana',
    phone: LEAD.phone,
    agentId: 1,
    unitNumber: '1204',
    keys: 'With the guard',
    destination: '25.1,55.2',
  };
  show({ viewings: [{ ...VIEWING, ...card }] });
  expect(await screen.findByRole('article')).toHaveTextContent(/Unit 1204.*Keys: With the guard/);
  expect(screen.getByRole('link', { name: 'Call Rana' })).toHaveAttribute(
    'href',
    'tel:+971501234567',
  );
  expect(screen.getByRole('link', { name: 'Directions' }).getAttribute('href')).toMatch(
    /destination=25.1%2C55.2$/,
  );
});

it('lets a member go on duty', async () => {
  const sent = show({ isOnDuty: false }, { 'PUT /api/agency/duty': null });
  await press('On duty for new leads', { role: 'switch' });
  await waitFor(() => expect(sent('PUT /api/agency/duty')).toEqual([{ isOnDuty: true }]));
});
