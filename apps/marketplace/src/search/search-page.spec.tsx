import {
  fakeApi,
  inTurn,
  pageOf,
  press,
  refusal,
  renderView,
} from '@agent-panel/remote-kit/testing';
import { screen, within } from '@testing-library/react';
import remote from '../remote';

async function search(q, settled) {
  fakeApi({
    'GET /api/areas/added': { areas: [], spellings: [] },
    'GET /api/public/map': [],
    'GET /api/public/firm': { firm: null },
    'GET /api/public/properties': { ...pageOf([]), searchedFor: q, ignoredWords: [], ...settled },
  });
  renderView(remote.views.search, { params: { q } });
  await screen.findByText('0 properties');
  const chips = within(screen.getByRole('group', { name: 'Filters in force' }));
  return chips.getAllByRole('button').map(({ textContent }) => textContent);
}

it('says which words matched nothing, and does not show them as filters', async () => {
  const settled = { searchedFor: 'furnished studio', ignoredWords: ['helipad'] };
  expect(await search('furnished studio with helipad', settled)).toEqual(['Furnished', 'Studio']);
  expect(screen.getByRole('alert')).toHaveTextContent(/^Nothing matched “.helipad.”, so these are/);
});

it('shows alternatives as one filter, since neither holds for every result', async () => {
  expect(await search('villa or townhouse in JVC')).toEqual([
    'Villa or Townhouse',
    'Jumeirah Village Circle (JVC)',
  ]);
  expect(screen.queryByRole('alert')).toBeNull();
});

it('ignores nonsense in the address, and retries a search that failed', async () => {
  const SEARCH = 'GET /api/public/properties';
  const studio = { id: 1, name: 'Bright studio', amount: 500_000, propertyMedia: [] };
  const found = ({ params }) => ({
    ...pageOf(params.page === '0' ? [studio] : [], { totalElements: 1, totalPages: 1 }),
    number: Number(params.page),
    ignoredWords: [],
  });
  const api = fakeApi({
    'GET /api/areas/added': { areas: [], spellings: [] },
    'GET /api/public/map': [],
    'GET /api/public/firm': { firm: null },
    [SEARCH]: inTurn(refusal(500), found),
  });
  const params = { area: 'moon', bedrooms: 0, minPrice: -4, sort: 'x', page: 99 };
  renderView(remote.views.search, { params });
  expect(await screen.findByRole('alert')).toHaveTextContent('Properties could not be loaded');
  await press('Retry');

  await screen.findByRole('article', { name: 'Bright studio' });
  const sent = api.sent(SEARCH).at(-1).params;
  expect(sent).toMatchObject({ bedrooms: '0', page: '0' });
  for (const name of ['area', 'minPrice']) expect(sent).not.toHaveProperty(name);
  expect(sent.sort).not.toBe('x');
});
