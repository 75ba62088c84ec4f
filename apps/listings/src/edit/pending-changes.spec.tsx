import { click } from '@agent-panel/remote-kit/testing';
import { screen, waitFor } from '@testing-library/react';
import { LISTING, listingsServer, openEditForm, press, type } from '../testing/fake-listings';

const APPROVED = { isPublic: true, listingStatus: { id: 1 } };
const pendingEdit = {
  listingStatus: { id: 9 },
  developerApprovalStatus: 'APPROVED',
  reason: 'Not the price on the permit',
  changes: [{ field: 'amount', label: 'Property Amount', before: 2_000_000, after: 1_850_000 }],
};

async function reprice() {
  await openEditForm();
  type('amount', '1.7m');
  await press('Update Property');
  await screen.findByText('Update and send for review');
}

it('keeps an approved listing live by default, also while its permit has expired', async () => {
  const api = listingsServer(
    { 'PUT /api/property': { ...LISTING, ...APPROVED, pendingEdit } },
    { ...APPROVED, isPublic: false },
  );
  await reprice();
  await press('Update and send for review');
  await screen.findByText('Changes sent for review. The approved version stays until then.');
  expect(api.sent('PUT /api/property')[0].body).toMatchObject({
    amount: 1_700_000,
    keepLive: true,
  });
});

it('replaces it if the agent chooses to', async () => {
  const api = listingsServer({}, APPROVED);
  await reprice();
  await click(screen.getByText(/^Replace it now/));
  await press('Update and send for review');
  await screen.findByText('Property updated successfully!');
  expect(api.sent('PUT /api/property')[0].body.keepLive).toBe(false);
});

it('opens on the pending changes, says why they were rejected, and withdraws them', async () => {
  const withdrawal = 'DELETE /api/property/7/pending-edit';
  const api = listingsServer({ [withdrawal]: LISTING }, { ...APPROVED, pendingEdit });
  await openEditForm();
  expect(api.sent('GET /api/property/7')[0].params).toEqual({ withPendingEdit: 'true' });
  expect(screen.getByText('Changes rejected').parentElement).toHaveTextContent(
    /Not the price on the permit.*2,000,000.*1,850,000/,
  );
  await press('Withdraw changes');
  await press(
    'Withdraw changes',
    await waitFor(() => document.querySelector('.ant-modal-confirm-btns').parentElement),
  );
  await screen.findByText('Changes withdrawn');
  expect(api.sent(withdrawal)).toHaveLength(1);
});
