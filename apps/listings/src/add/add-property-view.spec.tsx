import { inTurn, pageOf, refusal } from '@agent-panel/remote-kit/testing';
import { screen, waitFor } from '@testing-library/react';
import {
  field,
  LISTING,
  listingsServer,
  openAddForm,
  pickImage,
  press,
  type,
} from '../testing/fake-listings';

async function fillIn() {
  await openAddForm();
  type('name', 'Canal loft');
  type('amount', '1.250.000');
  type('address', 'Business Bay');
  field('description').editor.commands.setContent('<p>Bright.</p>');
  for (const slot of ['Main Image', 'Floor Plan Image', 'Layout Image']) pickImage(slot);
}

it('states nothing that the agent did not, and ends on a green banner', async () => {
  const api = listingsServer();
  await fillIn();
  await press('Save Property');
  const banner = await screen.findByText('Property added successfully!');

  expect(banner.closest('.ant-alert')).toHaveClass('ant-alert-success');
  const [{ body }] = api.sent('POST /api/property');
  expect(body).toMatchObject({
    amount: 1_250_000,
    preHandoverPaymentPCT: null,
    roi: null,
    numOfBedrooms: null,
  });
  for (const name of ['area', 'offeringType', 'constructionStatus', 'propertyFurnishingStatus'])
    expect(body[name]?.id ?? null).toBeNull();
});

describe('a draft that has already become a property', () => {
  const taken = refusal(409, 'Already sent.', [
    { field: 'draftId', message: 'Already sent.', existingId: 7 },
  ]);

  async function meetIt(routes = {}, listing = {}) {
    const api = listingsServer(
      {
        'POST /api/property': inTurn(taken, LISTING),
        'DELETE /api/drafts/*': null,
        ...routes,
      },
      listing,
    );
    await fillIn();
    await press('Save Property');
    await screen.findByText('Update that property');
    return api;
  }

  it('can update that property', async () => {
    const api = await meetIt();
    await press('Update that property');
    await screen.findByText('Property updated successfully!');
    expect(api.sent('POST /api/property')).toHaveLength(1);
    expect(api.sent('PUT /api/property')).toMatchObject([{ body: { id: 7, name: 'Canal loft' } }]);
  });

  it('asks first if that property is on the site, and keeps it there', async () => {
    const api = await meetIt(
      { 'PUT /api/property': { ...LISTING, pendingEdit: { changes: [] } } },
      { listingStatus: { id: 1 } },
    );
    await press('Update that property');
    await screen.findByText('Keep the approved version live until the change is approved.');
    expect(api.sent('PUT /api/property')).toEqual([]);
    await press('Update and send for review');
    await screen.findByText('Changes sent for review. The approved version stays until then.');
    expect(api.sent('PUT /api/property')).toMatchObject([{ body: { id: 7, keepLive: true } }]);
  });

  it('can become another one', async () => {
    const api = await meetIt();
    await press('Add as another property');
    await screen.findByText('Property added successfully!');
    const [first, second] = api.sent('POST /api/property').map(({ body }) => body.originDraftId);
    expect(second).not.toBe(first);
  });
});

it.each([
  ['takes the changes that are in review', 8, 'Renamed'],
  ['leaves out the changes that were rejected', 9, LISTING.name],
])('a duplicate %s', async (_name, statusId, name) => {
  const pendingEdit = { listingStatus: { id: statusId }, developerApprovalStatus: 'APPROVED' };
  listingsServer({
    'GET /api/property/7': ({ params }) => ({
      ...LISTING,
      pendingEdit,
      ...(params.withPendingEdit && { name: 'Renamed' }),
    }),
  });
  await openAddForm({ copy: 7 });
  expect(field('name')).toHaveValue(name);
});

it('shows the built-in lists while the others fail to load', async () => {
  const amenities = pageOf([{ id: 1, name: 'Swimming Pool' }]);
  listingsServer({ 'GET /api/amenities/search': inTurn(refusal(500), amenities) });
  await openAddForm();
  await press('Retry', (await screen.findByText(/built-in lists/)).closest('[role=alert]'));
  await waitFor(() => expect(screen.queryByText(/built-in lists/)).toBeNull());
});
