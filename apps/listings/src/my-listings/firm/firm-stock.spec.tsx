import { choose, click, pageOf, renderView } from '@agent-panel/remote-kit/testing';
import { screen, within } from '@testing-library/react';
import remote from '../../remote';
import { listingsServer } from '../../testing/fake-listings';

const row = (id, more) => ({
  ...{
    id,
    reference: `R${id}`,
    name: `Flat ${id}`,
    address: 'Marina',
    amount: 900_000,
    picture: null,
  },
  ...{
    numOfBedrooms: 1,
    landArea: null,
    saleTypeId: 1,
    rentalPeriod: null,
    state: 'public',
    availability: 'available',
  },
  ...{
    pendingEdit: null,
    permitProblem: null,
    permitExpiry: null,
    viewCount: 0,
    leadCount: 0,
    daysListed: 0,
  },
  ...more,
});

it("lets a coordinator assign the firm's listings, and only look at an agent's own", async () => {
  const api = listingsServer({
    'GET /api/agency/colleagues': [{ id: 2, name: 'Colleague', isActive: true }],
    'GET /api/agency/stock': pageOf([
      row(1, { agentName: null, isFirms: true, canChange: true }),
      row(2, { agentName: 'Owner', isFirms: false, canChange: false }),
    ]),
    'PUT /api/agency/assignments': {
      listings: 1,
      leads: 0,
      renamed: [{ id: 1, from: 'R1', to: 'R1-2' }],
    },
  });
  renderView(remote.views['my-listings'], {
    params: { of: 'firm' },
    firmId: 9,
    grants: ['see-firm-stock', 'edit-firm-stock'],
  });
  expect(await screen.findByLabelText('Select R2')).toBeDisabled();
  await click(screen.getByLabelText('Select R1'));
  await click(await screen.findByText('Assign'));

  const dialog = within(await screen.findByRole('dialog'));
  await choose('Agent', 'Colleague');
  await click(dialog.getAllByText('Assign').at(-1));
  expect(await screen.findByText('R1 → R1-2')).toBeInTheDocument();
  expect(api.sent('PUT /api/agency/assignments')).toMatchObject([
    { body: { agentId: 2, listingIds: [1] } },
  ]);
});
