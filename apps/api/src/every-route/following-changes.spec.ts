import { listingsAmong, writeListings } from '../modules/listings';
import { runDueJobs } from '../platform/jobs/job-worker';
import { addClient, succeed } from '../testing/test-deals';
import { fileForm } from '../testing/test-files';
import { sendImport } from '../testing/test-imports';
import { addAdvert, fetchFeed, runSync } from '../testing/test-portals';
import { setUpSite } from '../testing/test-site';

const site = setUpSite();
const onPostgres = process.env.TEST_DATABASE_URL ? it : it.skip;

const feed = async () => (await fetchFeed(site, 'agent', 'property-finder')).body;

async function importChange(reference, column, value, fields = {}) {
  const file = `reference,${column}\n${reference},${value}`;
  const mapping = JSON.stringify({ reference: 'reference', [column]: column });
  const form = fileForm(file, 'changes.csv', 'text/csv', { mapping, ...fields });
  expect((await sendImport(site, form)).body).toMatchObject({ updated: 1 });
}

/** Resolves to a reader of the calls that the new buyer is due. */
async function addBuyer(minBudget, maxBudget) {
  await runDueJobs(site.app);
  const id = await addClient(site, {}, 'agent');
  const wanted = { purpose: 'buy', minBudget, maxBudget };
  await succeed(site, 'agent', `PUT /api/enquiries/${id}/requirement`, wanted);
  return async () => {
    await runDueJobs(site.app);
    const { content } = await succeed(site, 'agent', 'GET /api/calls-to-make');
    return content.filter(({ inquiryId }) => inquiryId === id);
  };
}

it('adds a call and an advert when an import makes a listing available', async () => {
  const fields = { reference: 'BACK-1', amount: 3_000_000, availability: 'withdrawn' };
  const { id } = await addAdvert(site, 'agent', fields);
  const calls = await addBuyer(2_900_000, 3_100_000);
  expect(await feed()).not.toContain('BACK-1');

  await importChange('BACK-1', 'availability', 'available');
  expect(await calls()).toMatchObject([{ listingId: id, cause: 'new' }]);
  expect(await feed()).toContain('BACK-1');
});

it("adds a call and changes the advert once an import's lower price is approved", async () => {
  const { id } = await addAdvert(site, 'agent', { reference: 'DROP-1', amount: 5_500_000 });
  const calls = await addBuyer(4_000_000, 5_000_000);

  await importChange('DROP-1', 'amount', 4_900_000, { keepLive: 'true' });
  expect([await calls(), await feed()]).toEqual([[], expect.stringContaining('5500000')]);
  await succeed(site, 'admin', `PUT /api/property/status/${id}`, { id: 1 });
  // The fetch comes first here, and must leave the buyers their news.
  expect(await feed()).toContain('4900000');
  expect(await calls()).toMatchObject([{ listingId: id, cause: 'price-drop' }]);
});

onPostgres('misses no change that commits after a later one was followed', async () => {
  const [slow, quick] = [await addAdvert(site, 'agent'), await addAdvert(site, 'agent')];
  const rename = (trx, { id }, name) =>
    writeListings(trx, listingsAmong([id]), { actorId: site.ids.agent, cause: 'form' }, () => ({
      type: 'edit',
      columns: { name },
    }));
  await runSync(site);

  await site.db.transaction().execute(async (trx) => {
    await rename(trx, slow, 'Committed last');
    await site.db.transaction().execute((other) => rename(other, quick, 'Committed first'));
    expect(await feed()).toContain('Committed first');
  });
  expect(await feed()).toContain('Committed last');
});
