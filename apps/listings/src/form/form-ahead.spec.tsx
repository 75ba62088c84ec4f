import { REFERENCE_LISTS } from '@agent-panel/domain/core';
import { inTurn, OFFLINE, pageOf, renderView } from '@agent-panel/remote-kit/testing';
import { act, screen, waitFor } from '@testing-library/react';
import remote from '../remote';
import { LISTING, listingsServer } from '../testing/fake-listings';

const AMENITIES = 'GET /api/amenities/search';

async function editFromTheList(api) {
  const { host } = renderView(remote.views['admin-reviewed']);
  await waitFor(() => expect(api.sent(AMENITIES)).toHaveLength(1));
  await act(() => new Promise((resolve) => setTimeout(resolve)));
  act(() => host.navigation.setParams({ edit: LISTING.id }));
  await screen.findByText('Swimming Pool');
}

it("fetches the form's lists while the properties are shown, and not again", async () => {
  const api = listingsServer();
  await editFromTheList(api);
  expect(api.sent(AMENITIES)).toHaveLength(1);
});

it('asks again as the form opens if that failed, and shows no warning', async () => {
  const api = listingsServer({ [AMENITIES]: inTurn(OFFLINE, pageOf(REFERENCE_LISTS.amenities)) });
  await editFromTheList(api);
  await waitFor(() => expect(api.sent(AMENITIES)).toHaveLength(2));
  await waitFor(() => expect(screen.queryByText(/built-in lists/)).toBeNull());
});
