import { ANONYMOUS } from '@agent-panel/api-client';
import { click, fakeApi, pageOf, renderView } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import remote from '../remote';

const EDITED = {
  id: 7,
  version: 3,
  agentId: 5,
  name: 'Marina two-bed',
  amount: 2_000_000,
  numOfBedrooms: 2,
  numOfBathrooms: null,
  landArea: null,
  propertyMedia: [],
  project: null,
  isPublic: true,
  listingStatus: { id: 1 },
  developerApprovalStatus: 'APPROVED',
  pendingEdit: {
    listingStatus: { id: 8 },
    developerApprovalStatus: 'APPROVED',
    reason: 'Too low',
    changes: [{ field: 'amount', label: 'Property Amount', before: 2_000_000, after: 1_900_000 }],
  },
};

function openQueue(params, routes = {}) {
  const api = fakeApi({
    'GET /api/property/search': pageOf([EDITED], { totalElements: 40 }),
    'GET /api/property/queue-sources': { agents: [], imports: [] },
    'GET /api/auth/common/user-details/5': { data: { name: 'Omar' } },
    'PUT /api/property/reject/7': EDITED,
    ...routes,
  });
  const session = { profile: { id: 1, role: 1 }, credentials: { ...ANONYMOUS } };
  renderView(remote.views['property-queue'], { params, session });
  return api;
}

const press = async (text) =>
  click((await screen.findAllByText(text, { selector: 'button *' })).at(-1));

it('shows a pending edit old beside new, with its agent and the earlier reason', async () => {
  openQueue({});
  await screen.findByText('Omar');
  expect(screen.getByRole('note')).toHaveTextContent(
    /Rejected earlier: Too low.*2,000,000.*1,900,000/,
  );
});

it.each([
  ['pending', 'Reject the changes', undefined],
  ['approved', 'Reject Property', true],
])('offers, among the %s, to %s', async (tab, title, wholeListing) => {
  const api = openQueue({ tab });
  await press('Reject');
  await screen.findByText(title, { selector: '.ant-modal-title' });
  fireEvent.change(document.querySelector('textarea'), { target: { value: 'No' } });
  await click(document.querySelector('.ant-modal-footer .ant-btn-dangerous'));
  await screen.findByText(/^(Changes|Property) rejected$/);
  expect(api.sent('PUT /api/property/reject/7')[0].body).toEqual({
    reason: 'No',
    version: 3,
    wholeListing,
  });
});

it("approves all of one agent's import, lists what was passed over, and reloads the queue", async () => {
  const reasons = [{ id: 9, name: 'Loft', reference: 'L-9', message: 'It has been deleted.' }];
  const api = openQueue(
    { agent: 5, import: 2 },
    {
      'POST /api/property/approve-all': { id: 4 },
      'GET /api/property/approve-all/4': {
        isFinished: true,
        total: 40,
        approved: 39,
        passedOver: 1,
        reasons,
      },
    },
  );
  await press('Approve all (40)');
  await press('Approve all');
  await screen.findByText('Approved 39 of 40');
  expect(screen.getByText('Loft').closest('li')).toHaveTextContent(
    'Loft (L-9): It has been deleted.',
  );

  const { search } = api.sent('GET /api/property/search')[0].params;
  expect(search).toContain('agentId==5;importId==2');
  expect(api.sent('POST /api/property/approve-all')[0].body).toEqual({ search });
  await waitFor(() => expect(api.sent('GET /api/property/search')).toHaveLength(2));
});

it('approves a selection in one call, and names the one that was refused', async () => {
  const api = openQueue(
    {},
    {
      'GET /api/property/search': pageOf([EDITED, { ...EDITED, id: 8, name: 'Loft' }]),
      'PUT /api/property/approve-several': { refused: [{ id: 8, message: 'It has changed.' }] },
    },
  );
  await click(await screen.findByText('Select this page'));
  await press('Approve selected (2)');
  await screen.findByText('Property approved');
  expect((await screen.findByText(/It has changed/)).closest('[role=alert]')).toHaveTextContent(
    'Loft',
  );
  expect(api.sent('PUT /api/property/approve-several').map(({ body }) => body)).toEqual([
    { listings: [7, 8].map((id) => ({ id, version: 3 })) },
  ]);
});

it('decides one row for a double click', async () => {
  const pending = {
    ...EDITED,
    isPublic: false,
    listingStatus: { id: 8 },
    pendingEdit: null,
    availability: 'available',
    isActive: true,
  };
  const waiting = [pending, { ...pending, id: 8, name: 'Loft' }];
  const api = openQueue(
    {},
    {
      'GET /api/property/search': () => pageOf(waiting),
      'PUT /api/property/status/*': () => waiting.shift(),
    },
  );
  const approve = async (name) =>
    within(await screen.findByRole('article', { name })).findByRole('button', { name: 'Approve' });
  // Away from where the test above clicked, or this would be the second half of that.
  const pointer = { clientX: 200, clientY: 200 };
  fireEvent.click(await approve(EDITED.name), { ...pointer, detail: 1 });
  await waitFor(() => expect(screen.getAllByRole('article')).toHaveLength(1));
  await waitFor(async () => expect(await approve('Loft')).toBeEnabled());
  // The second half, on the row that has moved under the pointer.
  fireEvent.click(await approve('Loft'), { ...pointer, detail: 2 });

  expect(await approve('Loft')).toBeEnabled();
  expect(api.sent('PUT /api/property/status/*')).toHaveLength(1);
});
