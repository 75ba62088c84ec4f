import { INQUIRY } from '../testing/test-inquiries';
import { addListing, addPublicListing } from '../testing/test-listings';
import { setUpSite } from '../testing/test-site';

// SQLite has one writer, so these races bite on PostgreSQL, where CI runs them too.
const ROUNDS = 15;
const site = setUpSite({ REQUIRE_PERMIT: 'true' });
const statusesOf = async (calls) => (await Promise.all(calls)).map(({ status }) => status);
let permits = 0;
const permit = () => ({ permitNumber: `7100${++permits}` });

it('approves only one of two listings that share a permit', async () => {
  for (let round = 0; round < ROUNDS; round += 1) {
    const shared = permit();
    const pair = [await addListing(site, shared), await addListing(site, shared, 'agent2')];
    const approvals = pair.map(({ id }) =>
      site.call('admin', `PUT /api/property/status/${id}`, { id: 1 }),
    );
    expect((await statusesOf(approvals)).sort()).toEqual([200, 409]);
  }
});

it('takes or refuses an inquiry and a FAQ that meet the deletion of their listing', async () => {
  for (let round = 0; round < ROUNDS; round += 1) {
    const { id } = await addPublicListing(site, permit());
    const faq = { faqType: 'PROPERTY', itemId: id, question: 'Pets?', answer: 'Yes.' };
    const [inquiry, deletion, question] = await statusesOf([
      site.call(null, 'POST /api/enquiries', { ...INQUIRY, propertyId: id }),
      site.call('agent', `DELETE /api/property/${id}`),
      site.call('agent', 'POST /api/project-properties/faqs', faq),
    ]);
    expect(deletion).toBe(204);
    expect([201, 404]).toEqual(expect.arrayContaining([inquiry, question]));
  }
});

it('answers views, searches and health while a long write holds the listing, and counts the views after it', async () => {
  const { id } = await addPublicListing(site, permit());
  const view = (visitor) =>
    site.call(null, `POST /api/public/properties/${id}/views`, undefined, {
      remoteAddress: `10.0.0.${visitor}`,
    });

  await site.db.transaction().execute(async (trx) => {
    await trx.updateTable('listings').set({ amount: 1 }).where('id', '=', id).execute();
    const views = Array.from({ length: 30 }, (_, visitor) => view(visitor));
    const reads = ['GET /api/health', 'GET /api/public/properties'].map((route) =>
      site.call(null, route),
    );
    expect(await statusesOf([...views, ...reads])).toEqual([...Array(30).fill(204), 200, 200]);
  });

  await site.restart();
  expect((await site.call('agent', `GET /api/property/${id}`)).body.viewCount).toBe(30);
});
