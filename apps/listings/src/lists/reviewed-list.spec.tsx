import { inTurn, pageOf, press, refusal, renderView } from '@agent-panel/remote-kit/testing';
import { screen, waitFor } from '@testing-library/react';
import remote from '../remote';
import { LISTING, listingsServer } from '../testing/fake-listings';

const SEARCH = 'GET /api/property/search';
const LIVE = { ...LISTING, isPublic: true, listingStatus: { id: 1, name: 'Public' } };

function open(params, routes) {
  listingsServer(routes);
  const bus = new EventTarget();
  const events = {
    emit: (name) => bus.dispatchEvent(new Event(name)),
    on(name, listener) {
      bus.addEventListener(name, listener);
      return () => bus.removeEventListener(name, listener);
    },
  };
  return renderView(remote.views['admin-reviewed'], { params, events });
}

const card = (name = LISTING.name) => screen.findByRole('article', { name });

it('gives the cause of a failed list, and retries', async () => {
  open({}, { [SEARCH]: inTurn(refusal(500, 'The disk is full.'), pageOf([LIVE])) });
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /No Properties Found.*The disk is full./,
  );
  await press('Retry');
  await card();
});

it('steps back from a page that a delete emptied', async () => {
  const pages = [[{ ...LIVE, id: 8, name: 'Loft' }], [LIVE]];
  const { host } = open(
    { page: 2 },
    {
      [SEARCH]: ({ params: { page } }) =>
        pageOf(pages[page] ?? [], {
          number: Number(page),
          totalPages: pages.length,
          totalElements: pages.length,
        }),
      'DELETE /api/property/7': () => pages.pop(),
    },
  );
  await press('Delete', { inside: await card() });
  await press('Delete', { inside: await screen.findByRole('dialog') });
  await card('Loft');
  expect(host.navigation.params).toEqual({});
});

it('clears a search that found nothing', async () => {
  open(
    { q: 'nothing' },
    { [SEARCH]: ({ params }) => pageOf(JSON.stringify(params).includes('nothing') ? [] : [LIVE]) },
  );
  await press('Clear Search');
  await card();
  await waitFor(() => expect(screen.getByRole('searchbox')).toHaveValue(''));
});
