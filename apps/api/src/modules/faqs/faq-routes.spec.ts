import { addListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const BASE = '/api/project-properties/faqs';

const site = setUpSite();

const add = (itemId, text = {}) =>
  site.call('agent', `POST ${BASE}`, {
    faqType: 'PROPERTY',
    itemId,
    question: 'Pets?',
    answer: 'Yes.',
    ...text,
  });
const faqsOf = async (itemId, account = 'agent') =>
  (await site.call(account, `GET ${BASE}/search?search=faqType==PROPERTY and itemId==${itemId}`))
    .body.content;

it('adds, changes and deletes a FAQ, and leaves the property public', async () => {
  const { id } = await addPublicListing(site);
  const { body: faq } = await add(id);
  expect(faq.updated).toBeNull();

  await site.call('agent', `PUT ${BASE}/${faq.id}`, {
    question: 'Cats?',
    answer: 'Two.',
    itemId: 999,
  });
  expect(await faqsOf(id)).toMatchObject([
    { question: 'Cats?', answer: 'Two.', updated: expect.any(String) },
  ]);

  await site.call('agent', `DELETE ${BASE}/${faq.id}`);
  expect(await faqsOf(id)).toEqual([]);
  expect((await site.call(null, `GET /api/property/${id}`)).status).toBe(200);
});

it.each([
  ['question', 250],
  ['answer', 1500],
])('holds the %s to %i characters, and refuses a blank one', async (field, limit) => {
  const { id } = await addPublicListing(site);
  expect((await add(id, { [field]: 'x'.repeat(limit) })).status).toBe(201);
  for (const text of ['x'.repeat(limit + 1), '  '])
    expect((await add(id, { [field]: text })).body.errors).toMatchObject([{ field }]);
});

it('lists all hundred FAQs that a property may have, and takes no more', async () => {
  const { id } = await addPublicListing(site);
  for (let count = 0; count < 100; count += 1) await add(id);
  expect((await add(id)).status).toBe(409);
  expect(await faqsOf(id)).toHaveLength(100);
});

it('takes FAQs for public properties alone', async () => {
  expect((await add((await addListing(site)).id)).status).toBe(409);
});

it("hides a property's FAQs with it, and deletes them with it", async () => {
  const listing = await addPublicListing(site);
  await add(listing.id);
  expect(await faqsOf(listing.id, 'agent2')).toHaveLength(1);

  await site.call('agent', 'PUT /api/property', listing);
  expect(await faqsOf(listing.id, 'agent2')).toEqual([]);

  await site.call('agent', `DELETE /api/property/${listing.id}`);
  expect(
    await site.db.selectFrom('faqs').select('id').where('itemId', '=', listing.id).execute(),
  ).toEqual([]);
});
