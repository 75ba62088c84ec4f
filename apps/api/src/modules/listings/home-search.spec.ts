import { writeCsv } from '@agent-panel/validation/import';
import { fileForm } from '../../testing/test-files';
import { sendImport } from '../../testing/test-imports';
import { addPublicListing, LISTING } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

/** How many My Listings finds, and how many the public search does. */
async function found(q) {
  const query = new URLSearchParams({ q });
  const own = await site.call('agent', `GET /api/property/mine?${query}`);
  const shown = await site.call(null, `GET /api/public/properties?${query}`);
  return [own, shown].map(({ body }) => body.content.length);
}

it('finds an Arabic title, tower and sub-community, and follows their approved changes', async () => {
  const home = { nameAr: 'إطلالة رائعة', tower: 'Élan House', subCommunity: 'Quayside' };
  const { id, reference } = await addPublicListing(site, home);
  const approve = () => site.call('admin', `PUT /api/property/status/${id}`, { id: 1 });
  for (const q of ['اطلاله', 'elan', 'QUAYSIDE élan']) expect(await found(q)).toEqual([1, 1]);

  await site.call('agent', 'PUT /api/property', { ...LISTING, id, tower: 'Birch', keepLive: true });
  expect(await found('birch')).toEqual([0, 0]);
  await approve();
  expect(await found('birch quayside رائعة')).toEqual([1, 1]);
  expect(await found('elan')).toEqual([0, 0]);

  const sheet = writeCsv([
    ['reference', 'subCommunity'],
    [reference, 'Larchwood'],
  ]);
  const mapping = JSON.stringify({ reference: 'reference', subCommunity: 'subCommunity' });
  await sendImport(site, fileForm(sheet, 'a.csv', 'text/csv', { mapping }));
  await approve();
  expect(await found('larchwood birch')).toEqual([1, 1]);
  expect(await found('quayside')).toEqual([0, 0]);
});
