import { foldForSearch } from '@agent-panel/domain/core';
import fc from 'fast-check';
import { LISTING_WORDS } from '../../modules/listings';
import { importRows } from '../../testing/test-imports';
import { addLead } from '../../testing/test-inquiries';
import { addListing, addPublicListing, LISTING, search } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { containsWords, wordsOf } from './word-search';

const site = setUpSite();
const idsOf = ({ body }) => body.content.map(({ id }) => id);
const inStock = async (text, account = 'agent') =>
  idsOf(await search(site, account, `agentId==${site.ids.agent};keywords=like="*${text}*"`));
const inPublic = async (q) =>
  idsOf(await site.call(null, `GET /api/public/properties?${new URLSearchParams({ q })}`));
const inLeads = async (q) =>
  idsOf(await site.call('agent', `GET /api/enquiries/search?${new URLSearchParams({ q })}`));

it.each([
  ['Al-Barsha', ['barsha', 'al']],
  ['AP7-1042', ['ap7-1042']],
  ['Café,  فيلا، café', ['cafe', 'فيلا']],
])('reads %j as the words %j', (text, words) => expect(wordsOf(text)).toEqual(words));

it('finds exactly the rows that contain the words, whatever their characters', async () => {
  const letter = fc.constantFrom(...'ab1"\'*%_-:^({!\\مة😀');
  const names = fc.sample(fc.string({ unit: letter, minLength: 6, maxLength: 14, size: 'max' }), {
    seed: 14,
    numRuns: 15,
  });
  const stored = [];
  for (const name of names) stored.push(await addListing(site, { name }, 'agent2'));
  const piece = fc
    .tuple(fc.constantFrom(...names), fc.nat(3), fc.integer({ min: 1, max: 5 }))
    .map(([name, from, length]) => foldForSearch([...name].slice(from, from + length).join('')));
  const pieces = fc.array(piece, { minLength: 1, maxLength: 3 });

  await fc.assert(
    fc.asyncProperty(pieces, fc.constantFrom('owner', 'site'), async (words, scope) => {
      const index = { ...LISTING_WORDS, columns: ['searchName'] };
      const found = await site.db
        .selectFrom('listings')
        .select('id')
        .where(containsWords(site.db, index, words, scope))
        .orderBy('id')
        .execute();
      expect(found).toEqual(
        stored
          .filter(({ name }) => words.every((word) => foldForSearch(name).includes(word)))
          .map(({ id }) => ({ id })),
      );
    }),
    { seed: 14, numRuns: 300 },
  );
});

it('finds a listing by its words in any order, and follows its edits and its deletion', async () => {
  const { id } = await addPublicListing(site, {
    name: 'Corner Café',
    address: 'Al Barsha, شارع المدرسة',
  });
  for (const text of ['Al-Barsha', 'barsha CAFE', 'arsh', 'مدرسه'])
    expect([await inPublic(text), await inStock(text)]).toEqual([[id], [id]]);

  await site.call('agent', 'PUT /api/property', { ...LISTING, id, name: 'Corner Bakery' });
  expect([await inStock('cafe'), await inStock('bakery')]).toEqual([[], [id]]);
  await site.call('agent', `DELETE /api/property/${id}`);
  expect(await inStock('bakery')).toEqual([]);
});

it("finds an agent's listing by a word that is common on the site", async () => {
  await importRows(
    site,
    Array.from({ length: 1100 }, (_, index) => ({ name: `Skyline ${index}` })),
    {},
    'agent2',
  );
  const { id } = await addListing(site, { name: 'Skyline loft' });
  expect(await inStock('skyline')).toEqual([id]);
});

it('finds a lead by a first and last name, by its listing, and by any of its notes', async () => {
  const listing = await addListing(site, { name: 'Palm duplex', reference: 'PX-77' });
  const id = await addLead(site, { name: 'Sample Al Example', propertyId: listing.id });
  await addLead(site);
  for (const note of ['Wants a sea view', 'Called again'])
    await site.call('agent', `PATCH /api/enquiries/note/${id}`, { note });

  for (const text of [
    'sample example',
    'Example Sample',
    'duplex',
    'px-77',
    'sea view',
    'called sample',
  ])
    expect([text, await inLeads(text)]).toEqual([text, [id]]);
  expect(await inLeads('sample villa')).toEqual([]);
});

it("finds a lead by a name with a phone number, and by its listing's new name", async () => {
  const listing = await addListing(site, { name: 'Old title' });
  const id = await addLead(site, {
    name: 'Demo Caller',
    phone: '0529876543',
    propertyId: listing.id,
  });
  await site.call('agent', 'PUT /api/property', {
    ...listing,
    name: 'Wadi house',
    reference: 'NEW-777',
  });

  for (const text of ['caller 0529876543', '+971529876543 demo', 'wadi', 'new-777', 'old title'])
    expect([text, await inLeads(text)]).toEqual([text, [id]]);
  expect(await inLeads('caller 0529876000')).toEqual([]);
});
