import { fakeApi, refusal, renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { PhotosCard } from './photos-card';

const photo = (name) => new File(['x'], name, { type: 'image/jpeg' });

async function choose(routes) {
  const api = fakeApi({
    'POST /api/imports/listings': [{ id: 1, reference: 'A', name: 'Loft' }],
    'POST /api/property/upload-csv': { message: 'Stored.', updated: 1 },
    ...routes,
  });
  renderWithHost(<PhotosCard />);
  await userEvent.upload(
    document.querySelector('input:not([directory])'),
    ['A_1.jpg', 'A_2.jpg', 'B_1.jpg'].map(photo),
  );
  return api;
}

it('attaches nothing while a file has failed, and sends only that file again', async () => {
  const sent = [];
  await choose({
    'POST /api/upload/media': ({ body }) => {
      const { name } = body.get('file');
      sent.push(name);
      return sent.length === 2 ? refusal(503, 'The store is busy.') : { url: `/api/media/${name}` };
    },
  });
  expect(await screen.findByText('Files matched: 2 of 3. Listings: 1.')).toBeVisible();
  expect(screen.getByText('B_1.jpg').closest('li')).toHaveTextContent('None of your listings');

  await userEvent.click(screen.getByText('Attach Photos'));
  expect((await screen.findByText(/The store is busy/)).closest('li')).toHaveTextContent('A_2.jpg');
  await userEvent.click(screen.getByText('Try Again'));
  await screen.findByText('Files attached: 2. Listings sent for review: 1.');
  expect(sent).toEqual(['A_1.jpg', 'A_2.jpg', 'A_2.jpg']);
});

it('offers a retry when the listings cannot be fetched', async () => {
  await choose({ 'POST /api/imports/listings': refusal(500, 'Down.') });
  await screen.findByText('Unable to find your listings');
  expect(screen.getByText('Retry')).toBeVisible();
});

it('says so when the listings have the files already', async () => {
  await choose({
    'POST /api/upload/media': { url: '/api/media/a.jpg' },
    'POST /api/property/upload-csv': { message: 'Stored.', updated: 0, unchanged: 1 },
  });
  await userEvent.click(await screen.findByText('Attach Photos'));
  expect(await screen.findByText('These listings already have these files.')).toBeVisible();
});
