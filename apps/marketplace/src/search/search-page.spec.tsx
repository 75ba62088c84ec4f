import { fakeApi, pageOf, renderView } from '@agent-panel/remote-kit/testing';
import { screen, within } from '@testing-library/react';
import remote from '../remote';

async function search(q, settled) {
  fakeApi({
    'GET /api/areas/added': { areas: [], spellings: [] },
    'GET /api/public/map': [],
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
